// For libFuzzer: the readers of packs and recordings give their data or an Error, whatever the bytes.

#include <solaris/content.hpp>
#include <solaris/detail/sealed.hpp>
#include <solaris/recording.hpp>

#include <cstdlib>

namespace {

template <class Data>
void read(std::string_view bytes, Data (*decode)(std::string_view, std::string_view),
          std::string (*encode)(const Data&)) {
    std::string again;
    try {
        again = encode(decode(bytes, "input"));
    } catch (const solaris::Error& error) {
        if (!std::string_view(error.what()).starts_with("input: ")) std::abort();
        return;
    }
    if (encode(decode(again, "input")) != again) std::abort();
}

/// With a good checksum, which no fuzzer would find.
std::string sealed(std::string_view signature, std::string_view data) {
    return solaris::detail::seal({.signature = signature, .noun = {}, .remedy = {}}, data);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    for (const std::string& each : {bytes, sealed("SOLPACK\n", bytes)})
        read(each, solaris::decodePack, solaris::encodePack);
    for (const std::string& each : {bytes, sealed("SOLPLAY\n", bytes)})
        read(each, solaris::decodeRecording, solaris::encodeRecording);
    return 0;
}
