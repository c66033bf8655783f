#pragma once

#include "emit/layout.hpp"
#include "emit/mirror.hpp"

namespace solstrip {

/// Rewrites each `#include` that, compiled from the mirror, would not find the copy of what it found before.
class IncludeRouter {
public:
    /// Adds to `layout` the aliases that the rewritten operands need. `searchFolders` are those of all commands.
    IncludeRouter(const MirrorInput& input, std::set<fs::path> searchFolders, Layout& layout);

    /// The file's planned edits, and those of its operands.
    std::vector<Edit> editsOf(FileId id);

private:
    [[nodiscard]] bool arrives(const File& file, const Include& include) const;
    std::string operandFor(const File& file, std::span<const Include> meanings);

    const MirrorInput* input_;
    Layout* layout_;
    std::set<fs::path> searchFolders_;
    std::set<fs::path> mirroredFolders_; ///< The originals of the folders that the mirror has.
};

} // namespace solstrip
