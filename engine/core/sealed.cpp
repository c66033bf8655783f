#include <solaris/detail/sealed.hpp>

#include <fmt/format.h>
#include <xxhash.h>

namespace solaris::detail {
namespace {

constexpr std::size_t numbersSize = sizeof(std::uint32_t) + 2 * sizeof(std::uint64_t);

std::uint64_t checksumOf(std::string_view data, std::uint32_t format) {
    return XXH3_64bits_withSeed(data.data(), data.size(), format);
}

} // namespace

std::string seal(const FileKind& kind, std::string_view data) {
    ByteWriter out;
    out.bytes = kind.signature;
    out(kind.format, std::uint64_t{data.size()}, checksumOf(data, kind.format));
    return std::move(out.bytes.append(data));
}

std::string_view unseal(const FileKind& kind, std::string_view bytes, std::string_view file) {
    if (!kind.signature.starts_with(bytes.substr(0, kind.signature.size()))) {
        throw Error(fmt::format("{}: this is not a {}; {}", file, kind.noun, kind.remedy));
    }
    if (bytes.size() < kind.signature.size() + numbersSize) failDamaged(kind, file, "it is cut short");
    ByteReader in(bytes.substr(kind.signature.size()));
    std::uint32_t format = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
    in(format, size, checksum);
    if (format > kind.format) {
        throw Error(fmt::format("{}: the {} has format {}, and this game reads up to {}; build it with a newer Solaris",
                                file, kind.noun, format, kind.format));
    }
    if (size > in.rest.size()) failDamaged(kind, file, "it is cut short");
    if (size != in.rest.size() || checksum != checksumOf(in.rest, format))
        failDamaged(kind, file, "its checksum does not match");
    return in.rest;
}

void failDamaged(const FileKind& kind, std::string_view file, std::string_view cause) {
    throw Error(fmt::format("{}: the {} is damaged: {}; {}", file, kind.noun, cause, kind.remedy));
}

} // namespace solaris::detail
