#include "project/archives.hpp"

#include "project/arguments.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/ADT/Twine.h>
#include <llvm/BinaryFormat/Magic.h>

namespace solstrip {
namespace {

/// By content, since `libm.a` may be a linker script.
bool isArchiveOrObject(const fs::path& file) {
    llvm::file_magic magic;
    return fs::is_regular_file(file) && !llvm::identify_magic(file.native(), magic) &&
           (magic == llvm::file_magic::archive || magic == llvm::file_magic::elf_relocatable);
}

fs::path findLibrary(const std::string& name, const std::vector<fs::path>& folders, bool prefersStatic) {
    for (const fs::path& folder : folders) {
        if (!prefersStatic && fs::exists(folder / ("lib" + name + ".so"))) break;
        fs::path archive = folder / (name.starts_with(':') ? name.substr(1) : "lib" + name + ".a");
        if (fs::exists(archive)) return archive;
    }
    return {};
}

} // namespace

std::vector<fs::path> linkedArchives(std::string_view linkLine, const fs::path& directory,
                                     const ImplicitLinks& implicit) {
    std::vector<fs::path> files;
    std::vector<fs::path> folders;
    std::vector<std::string> names = implicit.libraries;
    bool prefersStatic = false;
    for (const std::string& word : splitWords(linkLine)) {
        if (word.starts_with("-l")) names.push_back(word.substr(2));
        if (word.starts_with("-L")) folders.push_back(directory / word.substr(2));
        if (!word.starts_with('-')) files.push_back(directory / word);
        prefersStatic = prefersStatic || word.starts_with("-static") || word.ends_with("-Bstatic");
    }
    llvm::append_range(folders, implicit.folders);
    for (const std::string& name : names) files.push_back(findLibrary(name, folders, prefersStatic));
    std::erase_if(files, std::not_fn(isArchiveOrObject));
    return files;
}

} // namespace solstrip
