#pragma once

// The binary files of the engine: a signature, a format version, a length, a checksum, and data that cereal lays out.

#include <solaris/error.hpp>

#include <cereal/cereal.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace solaris::detail {

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

struct FileKind {
    std::string_view signature; ///< Eight bytes.
    std::uint32_t format = 1;   ///< The one that is written, and the newest that is read.
    std::string_view noun;
    std::string_view remedy; ///< For a damaged file.
};

std::string seal(const FileKind& kind, std::string_view data);
/// The data, or an Error that names the file and what is wrong with it.
std::string_view unseal(const FileKind& kind, std::string_view bytes, std::string_view file);
[[noreturn]] void failDamaged(const FileKind& kind, std::string_view file, std::string_view cause);

struct ByteWriter : cereal::OutputArchive<ByteWriter, cereal::AllowEmptyClassElision> {
    ByteWriter() : OutputArchive(this) {}

    std::string bytes;
};

/// Unlike cereal's own, it reads from memory, and believes no length that the rest could not hold.
struct ByteReader : cereal::InputArchive<ByteReader, cereal::AllowEmptyClassElision> {
    explicit ByteReader(std::string_view bytes) : InputArchive(this), rest(bytes) {}

    void require(std::uint64_t size) const {
        if (size > rest.size()) throw cereal::Exception("it ends within an entry");
    }

    void read(void* target, std::size_t size) {
        require(size);
        if (size > 0) std::memcpy(target, rest.data(), size);
        rest.remove_prefix(size);
    }

    std::string_view rest;
};

template <class T>
concept Number = std::is_arithmetic_v<T>;

template <Number T> void save(ByteWriter& out, const T& number) {
    out.bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

template <Number T> void load(ByteReader& in, T& number) {
    std::conditional_t<std::is_same_v<T, bool>, std::uint8_t, T> stored{};
    in.read(&stored, sizeof stored);
    number = static_cast<T>(stored);
}

template <class T> void save(ByteWriter& out, const cereal::BinaryData<T>& data) {
    out.bytes.append(reinterpret_cast<const char*>(data.data), data.size);
}

template <class T> void load(ByteReader& in, cereal::BinaryData<T>& data) {
    in.read(data.data, data.size);
}

template <class T> void save(ByteWriter& out, const cereal::SizeTag<T>& tag) {
    if (tag.size > UINT32_MAX) throw Error("cannot store a text or list of more than 4,294,967,295 items; split it");
    out(static_cast<std::uint32_t>(tag.size));
}

template <class T> void load(ByteReader& in, cereal::SizeTag<T>& tag) {
    std::uint32_t size = 0;
    in(size);
    in.require(size);
    tag.size = size;
}

template <class T> void serialize(ByteWriter& out, cereal::NameValuePair<T>& named) {
    out(named.value);
}

template <class T> void serialize(ByteReader& in, cereal::NameValuePair<T>& named) {
    in(named.value);
}

template <class Data> std::string encode(const FileKind& kind, const Data& data) {
    ByteWriter out;
    out(data);
    return seal(kind, out.bytes);
}

template <class Data> Data decode(const FileKind& kind, std::string_view bytes, std::string_view file) {
    ByteReader in(unseal(kind, bytes, file));
    Data data;
    try {
        in(data);
    } catch (const cereal::Exception& error) {
        failDamaged(kind, file, error.what());
    }
    if (!in.rest.empty()) failDamaged(kind, file, "something follows its last entry");
    return data;
}

} // namespace solaris::detail

CEREAL_SETUP_ARCHIVE_TRAITS(solaris::detail::ByteReader, solaris::detail::ByteWriter)
