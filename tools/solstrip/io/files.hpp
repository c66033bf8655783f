#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace solstrip {

namespace fs = std::filesystem;

std::string readFile(const fs::path& file);

/// For a file that people edit. UTF-16, and lines that end in CR alone, are refused by name.
std::string readText(const fs::path& file);

/// With those on the way to it.
void createFolder(const fs::path& folder);

bool fileHolds(const fs::path& file, std::string_view content);

/// Creates the folder, and waits until no other process has such a lock on it.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

/// Atomic, and leaves an equal file untouched so that nothing rebuilds. Creates the folders on the way.
void writeFile(const fs::path& file, std::string_view content);

/// Purely lexical. A folder is within itself.
bool isWithin(const fs::path& path, const fs::path& folder);
bool isWithinAny(const fs::path& path, std::span<const fs::path> folders);

/// Absolute, links resolved, without a final slash. A relative path starts from `base`. It need not exist.
fs::path resolve(const fs::path& path, const fs::path& base = ".");

} // namespace solstrip
