#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace support {

namespace fs = std::filesystem;

/// Throws when the file cannot be read.
std::string readFile(const fs::path& file);

/// Creates the folders on the way.
void writeFile(const fs::path& file, std::string_view content);

/// Replaces the first `from`, and throws if there is none.
void replaceInFile(const fs::path& file, std::string_view from, std::string_view to);

/// The content of each file under `folder`, solstrip's cache aside. Empty if there is no such folder.
std::map<std::string, std::string> snapshot(const fs::path& folder);

/// A new, empty folder that goes with all that it holds. Its path has no symbolic links.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }

    std::string read(const fs::path& name) const { return readFile(path_ / name); }
    /// Returns the file's full path.
    fs::path write(const fs::path& name, std::string_view content) const;

private:
    fs::path path_;
};

} // namespace support
