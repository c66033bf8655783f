#pragma once

#include "project/project.hpp"

#include <llvm/ADT/IntrusiveRefCntPtr.h>

#include <map>
#include <mutex>

namespace llvm::vfs {
class FileSystem;
}

namespace solstrip {

/// Something that a parse asked of the disk. A header that was looked for in vain counts as much as one that was read.
struct Question {
    enum class About : std::uint8_t { presence, content, listing };

    About about = About::presence;
    std::string path; ///< Absolute, as it was asked for.

    auto operator<=>(const Question&) const = default;
};

/// Each with a hash of its answer. A parse that gets the same answers has the same result.
using Inputs = std::map<Question, std::uint64_t>;

/// The files as one run sees them. Each is read once, so a save during the run cannot part facts from their text.
class Disk {
public:
    explicit Disk(const Project& project) : project_(project) {}

    std::uint64_t answer(const Question& question);
    /// `file` has its links resolved. Null if it cannot be read.
    const std::string* content(const fs::path& file);

    /// A file system for one parse, which adds to `inputs` all that it is asked.
    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> watch(Inputs& inputs);

private:
    std::uint64_t look(const Question& question);

    const Project& project_;
    std::recursive_mutex mutex_;
    Inputs answers_;
    std::map<std::string, std::optional<std::string>> contents_;
};

} // namespace solstrip
