#include <solaris/error.hpp>
#include <solaris/files.hpp>
#include <solaris/owned.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <unistd.h>

namespace solaris {
namespace {

namespace fs = std::filesystem;

using Stream = Owned<std::FILE, std::fclose>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeThrough(const fs::path& file, std::string_view content) {
    const Stream stream(std::fopen(file.c_str(), "wb"));
    const bool written = stream && std::fwrite(content.data(), 1, content.size(), stream.get()) == content.size() &&
                         std::fflush(stream.get()) == 0 && ::fsync(::fileno(stream.get())) == 0;
    return written ? std::error_code() : lastError();
}

} // namespace

std::string readFile(const fs::path& file) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    std::string content(failure ? 0 : size, '\0');
    if (!failure) {
        const Stream stream(std::fopen(file.c_str(), "rb"));
        if (stream) content.resize(std::fread(content.data(), 1, content.size(), stream.get()));
        if (!stream || std::ferror(stream.get()) != 0) failure = lastError();
    }
    if (failure) throw Error(fmt::format("cannot read {}: {}", file.string(), failure.message()));
    return content;
}

void writeFile(const fs::path& file, std::string_view content) {
    std::error_code ignored;
    const fs::file_status before = fs::status(file, ignored);
    if (fs::is_regular_file(before) && readFile(file) == content) return;
    if (fs::exists(before) && !fs::is_regular_file(before)) {
        throw Error(fmt::format("cannot write {}: it is not a plain file; name another", file.string()));
    }

    // Beside what a link leads to, so that the link stays and the rename is atomic.
    const fs::path target = fs::exists(before) ? fs::canonical(file) : file;
    const fs::path draft = fmt::format("{}.{}.unfinished", target.string(), ::getpid());
    std::error_code failure = writeThrough(draft, content);
    if (!failure && fs::exists(before)) fs::permissions(draft, before.permissions(), ignored);
    if (!failure) fs::rename(draft, target, failure);
    if (!failure) return;
    fs::remove(draft, ignored);
    throw Error(fmt::format("cannot write {}: {}; it is as it was", file.string(), failure.message()));
}

} // namespace solaris
