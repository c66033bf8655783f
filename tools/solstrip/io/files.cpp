#include "io/files.hpp"

#include "io/error.hpp"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace solstrip {

std::string readFile(const fs::path& file) {
    const auto buffer = llvm::MemoryBuffer::getFile(file.native());
    if (!buffer) throw Error("cannot read {}: {}", file.string(), buffer.getError().message());
    return (*buffer)->getBuffer().str();
}

std::string readText(const fs::path& file) {
    std::string text = readFile(file);
    if (llvm::hasUTF16ByteOrderMark({text.data(), text.size()}))
        throw Error("{}:1: this file is UTF-16; save it as UTF-8", file.string());
    if (llvm::StringRef(text).rtrim().contains('\r') && !llvm::StringRef(text).contains('\n'))
        throw Error("{}:1: its lines end in CR alone; save it with LF or CR LF", file.string());
    return text;
}

void createFolder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure) throw Error("cannot create the folder {}: {}", folder.string(), failure.message());
}

bool fileHolds(const fs::path& file, std::string_view content) {
    return fs::is_regular_file(file) && fs::file_size(file) == content.size() && readFile(file) == content;
}

FolderLock::FolderLock(const fs::path& folder) {
    createFolder(folder);
    descriptor_ = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    // Some network file systems have no locks. One run at a time still works there.
    ::flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

void writeFile(const fs::path& file, std::string_view content) {
    if (fileHolds(file, content)) return;
    createFolder(fs::absolute(file).parent_path());
    llvm::Error failure = llvm::writeToOutput(file.native(), [&](llvm::raw_ostream& stream) {
        // writeToOutput gives a file stream, which ends the process over an error that is left in it.
        auto& output = static_cast<llvm::raw_fd_ostream&>(stream); // NOLINT(*-static-cast-downcast)
        output << content;
        output.flush();
        const std::error_code cause = output.error();
        output.clear_error();
        return llvm::errorCodeToError(cause);
    });
    if (failure) throw Error("cannot write {}: {}", file.string(), llvm::toString(std::move(failure)));
}

bool isWithin(const fs::path& path, const fs::path& folder) {
    const auto rest = std::ranges::mismatch(folder, path).in1;
    return rest == folder.end() || rest->empty();
}

bool isWithinAny(const fs::path& path, std::span<const fs::path> folders) {
    return std::ranges::any_of(folders, [&](const fs::path& folder) { return isWithin(path, folder); });
}

fs::path resolve(const fs::path& path, const fs::path& base) {
    std::error_code failure;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(base / path), failure);
    if (failure) throw Error("cannot follow the path {}: {}", (base / path).string(), failure.message());
    return resolved.has_filename() ? resolved : resolved.parent_path();
}

} // namespace solstrip
