#include "emit/command.hpp"

#include <llvm/ADT/STLExtras.h>

namespace solstrip {
namespace {

void movePath(Argument& argument, const fs::path& directory, Layout& layout) {
    const fs::path original = resolve(argument.value, directory);
    if (!layout.owns(original)) return;
    if (argument.role == Role::searchFolder) {
        argument.setValue(layout.reachFolder(original, argument.value));
    } else if (argument.role == Role::usePch) {
        argument.setValue(layout.copyOf(original));
    } else if (argument.role == Role::input && layout.dropped.contains(original)) {
        argument.setValue(layout.emptySourceFor(original));
    } else if (fs::is_regular_file(original)) {
        // A forced include is looked for in `.` first. One that is not there is left to the search folders.
        const fs::path spelled =
            argument.role == Role::input ? fs::path(argument.value) : "." / fs::path(argument.value);
        argument.setValue(layout.reachFile(original, spelled));
    }
}

bool readsPath(const Argument& argument) {
    return llvm::is_contained({Role::input, Role::searchFolder, Role::forcedInclude, Role::forcedMacros, Role::usePch},
                              argument.role);
}

} // namespace

std::vector<Argument> moveIntoMirror(std::vector<Argument> arguments, const fs::path& directory,
                                     const Manifest& manifest) {
    Layout layout = manifest.layout;
    for (Argument& argument : arguments) {
        if (readsPath(argument)) movePath(argument, directory, layout);
    }
    // The mirror has only precompiled headers that were made from it. Without one, the header itself is read.
    std::erase_if(arguments, [&](const Argument& argument) {
        return argument.role == Role::usePch && !(isWithin(argument.value, layout.out) && fs::exists(argument.value));
    });
    Argument added{.role = Role::other, .words = manifest.definitions, .value = {}};
    const std::vector<std::string> words = wordsOf(arguments);
    // GCC 12 heeds no pragma for this warning.
    const bool warnsOfMacros = llvm::is_contained(words, "-Wunused-macros");
    if (warnsOfMacros && !manifest.edited.empty()) added.words.emplace_back("-Wno-unused-macros");
    added.words.push_back(layout.relativePrefixMap(directory));
    llvm::append_range(added.words, layout.prefixMaps(words));
    arguments.push_back(std::move(added));
    return arguments;
}

} // namespace solstrip
