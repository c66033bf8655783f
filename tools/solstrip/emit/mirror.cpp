#include "emit/mirror.hpp"

#include "emit/command.hpp"
#include "emit/includes.hpp"
#include "emit/scaffold.hpp"
#include "io/json.hpp"
#include "project/database.hpp"
#include "project/flags.hpp"

#include <llvm/ADT/STLExtras.h>

namespace solstrip {
namespace {

/// ISO C has no empty translation unit.
constexpr const char* emptySource = "typedef int solstrip_nothing;\n";

Manifest describe(const MirrorInput& input, const fs::path& out) {
    Manifest manifest;
    manifest.layout.out = out;
    manifest.layout.folders = input.project.folders;
    manifest.definitions = definitionFlags(input.rules.profile);
    for (const std::string& tag : input.rules.profile.strip) {
        manifest.definitions.push_back(fmt::format("-DSOLSTRIP_STRIPPED_{}=SOLSTRIP_TRAP", tag));
    }
    for (const auto& [file, change] : llvm::zip_equal(input.files, input.changes)) {
        if (change.dropped) manifest.layout.dropped.insert(file.path);
        const bool extended = !change.prologue.empty() || !change.epilogue.empty();
        if (change.dropped || extended || !change.edits.empty()) manifest.edited.insert(file.path);
    }
    return manifest;
}

std::set<fs::path> searchFolders(const Project& project) {
    std::set<fs::path> spelled;
    for (const Source& source : project.sources) {
        for (const Argument& argument : parseArguments(source.arguments)) {
            if (argument.role == Role::searchFolder) spelled.insert(source.directory / argument.value);
        }
    }
    std::set<fs::path> folders;
    for (const fs::path& folder : spelled) folders.insert(resolve(folder));
    std::erase_if(folders, [&](const fs::path& folder) { return !project.owns(folder); });
    return folders;
}

/// The files that a command names. Only they are sure to start between declarations, where GCC allows a pragma.
std::set<FileId> entryFiles(const MirrorInput& input) {
    std::set<FileId> entries;
    for (const Unit& unit : input.units) {
        entries.insert(unit.main);
        entries.insert(unit.forced.begin(), unit.forced.end());
    }
    return entries;
}

std::set<FileId> includedFiles(const MirrorInput& input) {
    std::set<FileId> included;
    for (const Unit& unit : input.units) included.insert(unit.forced.begin(), unit.forced.end());
    for (const File& file : input.files) {
        for (const Include& include : file.includes) included.insert(include.target);
    }
    return included;
}

void addCopies(const MirrorInput& input, IncludeRouter& router, Mirror& mirror) {
    const std::set<FileId> entries = entryFiles(input);
    const std::set<FileId> included = includedFiles(input);
    const std::string pragmas = quietPragmas(input.rules.profile);
    const std::string guard = profileGuard(input.rules.profile);
    std::set<fs::path> objects;
    for (const Source& source : input.project.sources) {
        if (!source.precompiles) objects.insert(source.file);
    }
    const Layout& layout = mirror.manifest.layout;
    for (FileId id = 0; id < input.files.size(); ++id) {
        const File& file = input.files[id];
        FileChange change = input.changes[id];
        if (change.dropped && entries.contains(id)) mirror.files[layout.emptySourceFor(file.path)] = emptySource;
        if (!file.owned || (change.dropped && !included.contains(id))) continue;
        change.edits = router.editsOf(id);
        if (entries.contains(id)) change.prologue.insert(0, pragmas);
        if (objects.contains(file.path) && !included.contains(id)) change.epilogue += guard;
        mirror.files[layout.copyOf(file.path)] = mirrorText(file, change);
    }
}

Json databaseEntry(const Source& source, const Manifest& manifest, const fs::path& object) {
    std::vector<Argument> arguments = moveIntoMirror(parseArguments(source.arguments), source.directory, manifest);
    // A depfile, if the command asks for one, then goes beside the object.
    std::erase_if(arguments, [](const Argument& argument) { return argument.namesOutput(); });
    std::vector<std::string> words = source.launcher;
    llvm::append_range(words, wordsOf(arguments));
    words.insert(words.end(), {"-o", object});
    return {{"directory", source.directory},
            {"file", manifest.layout.copyOf(source.file)},
            {"arguments", words},
            {"output", object}};
}

Json database(const Project& project, const Manifest& manifest, const fs::path& objects) {
    Json entries = Json::array();
    std::map<std::string, unsigned> namesakes;
    for (const Source& source : project.sources) {
        if (source.precompiles || manifest.layout.dropped.contains(source.file)) continue;
        const std::string name = source.file.filename();
        entries.push_back(databaseEntry(source, manifest, objects / fmt::format("{}.{}.o", name, ++namesakes[name])));
    }
    return entries;
}

} // namespace

Mirror makeMirror(const MirrorInput& input, const fs::path& out) {
    Mirror mirror{.manifest = describe(input, resolve(out)), .files = {}, .folders = {}};
    const std::set<fs::path> searched = searchFolders(input.project);
    for (const fs::path& folder : searched) mirror.folders.insert(mirror.manifest.layout.copyOf(folder));
    IncludeRouter router(input, searched, mirror.manifest.layout);
    addCopies(input, router, mirror);
    return mirror;
}

void writeMirror(Mirror mirror, const Project& project) {
    const fs::path& out = mirror.manifest.layout.out;
    if (isWithin(project.root, out) || isWithin(project.build, out)) {
        throw Error("{} holds the project's own files; give --out a new or empty folder", out.string());
    }
    mirror.files[out / databaseName] = jsonText(database(project, mirror.manifest, out / "objects"));
    mirror.folders.insert(out / "objects");
    storeMirror(mirror.manifest, mirror.files);
    for (const fs::path& folder : mirror.folders) createFolder(folder);
}

void writeMirror(const MirrorInput& input, const fs::path& out) {
    writeMirror(makeMirror(input, out), input.project);
}

} // namespace solstrip
