#include "emit/layout.hpp"

#include "io/digest.hpp"

#include <fmt/format.h>
#include <llvm/ADT/Twine.h>

#include <algorithm>

namespace solstrip {
namespace {

std::string withSlash(const fs::path& folder) {
    return folder / "";
}

std::string relativeName(const Layout& layout, const fs::path& original) {
    const fs::path name = original.lexically_relative(layout.base());
    return name == "." ? "" : name;
}

std::string treePrefix(const Layout& layout, std::size_t dots) {
    std::string prefix = withSlash(layout.out / "tree");
    for (; dots > 0; --dots) prefix += "./";
    return prefix;
}

std::string prefixMap(const std::string& from, const std::string& to) {
    return fmt::format("-ffile-prefix-map={}={}", from, to);
}

/// A compiler maps a name once. Debug info has the name of the main file before its `#line`, so it needs both in one.
void addDebugMaps(const std::string& from, llvm::StringRef to, std::span<const std::string> command,
                  std::vector<std::string>& flags) {
    for (llvm::StringRef word : command) {
        if (!word.consume_front("-ffile-prefix-map=") && !word.consume_front("-fdebug-prefix-map=")) continue;
        const auto [folder, name] = word.split('=');
        if (to.starts_with(folder) || folder.starts_with(to)) {
            flags.push_back(
                ("-fdebug-prefix-map=" + from + folder.substr(to.size()) + "=" + name + to.substr(folder.size()))
                    .str());
        }
    }
}

std::string reach(Layout& layout, const Alias& alias) {
    if (alias.spelled == withSlash(layout.base()) + alias.real) return treePrefix(layout, 0) + alias.real;
    const std::size_t index = std::ranges::find(layout.aliases, alias) - layout.aliases.begin();
    if (index == layout.aliases.size()) layout.aliases.push_back(alias);
    return treePrefix(layout, index + 1) + alias.real;
}

} // namespace

fs::path Layout::base() const {
    fs::path common = folders.front();
    for (const fs::path& path : folders) {
        while (!isWithin(path, common)) common = common.parent_path();
    }
    return common;
}

fs::path Layout::copyOf(const fs::path& original) const {
    fs::path copy = treePrefix(*this, 0) + relativeName(*this, original);
    // A dropped file's name may give away as much as its code.
    if (dropped.contains(original)) copy.replace_filename(digest(original.filename().native()) + ".inc");
    return copy;
}

fs::path Layout::emptySourceFor(const fs::path& original) const {
    return out / ("empty" + original.extension().string());
}

std::string Layout::reachFile(const fs::path& original, const std::string& spelled) {
    if (dropped.contains(original)) return copyOf(original);
    const std::string name = original.filename();
    if (fs::path(spelled).filename() != name) return reach(*this, {relativeName(*this, original), spelled});
    // By its folder, so that the files that it includes from there are named in the same way.
    const std::string folder = withSlash(relativeName(*this, original.parent_path()));
    return reach(*this, {folder, spelled.substr(0, spelled.size() - name.size())}) + name;
}

std::string Layout::reachFolder(const fs::path& original, const std::string& spelled) {
    std::string folder = reach(*this, {withSlash(relativeName(*this, original)), withSlash(spelled)});
    folder.pop_back();
    return folder;
}

std::vector<std::string> Layout::prefixMaps(std::span<const std::string> command) const {
    std::vector<std::string> flags;
    const auto add = [&](const std::string& from, const std::string& to) {
        flags.push_back(prefixMap(from, to));
        addDebugMaps(from, to, command, flags);
    };
    // Of the maps that match, GCC takes the last and Clang the longest. One can only be a prefix of a later one.
    add(treePrefix(*this, 0), withSlash(base()));
    std::size_t dots = 0;
    for (const Alias& alias : aliases) add(treePrefix(*this, ++dots) + alias.real, alias.spelled);
    return flags;
}

std::string Layout::relativePrefixMap(const fs::path& directory) const {
    const fs::path from = resolve(directory);
    return prefixMap(withSlash((out / "tree").lexically_relative(from)), withSlash(base().lexically_relative(from)));
}

} // namespace solstrip
