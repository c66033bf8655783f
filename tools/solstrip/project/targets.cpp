#include "project/targets.hpp"

#include "io/error.hpp"
#include "io/spelling.hpp"
#include "project/arguments.hpp"
#include "project/unsupported.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <set>

namespace solstrip {
namespace {

using Kind = CMakeTarget::Kind;
using Names = std::vector<std::string>;

/// The targets of one program, and for each whether it goes into a shared library.
using Members = std::map<std::string, bool>;

bool isLinked(const CMakeTarget& target) {
    return target.kind == Kind::executable || target.kind == Kind::sharedLibrary;
}

/// A dependency may only order the build. A link line tells which; an archive has none, so on its own it is taken to
/// need them all, and within a program it leaves them to the program's line.
bool links(const CMakeTarget& target, const CMakeTarget& dependency, bool alone) {
    if (dependency.kind == Kind::executable || dependency.kind == Kind::utility) return false;
    if (dependency.kind == Kind::objectLibrary) return true;
    return isLinked(target) ? target.linkLine.find(dependency.fileName) != std::string::npos : alone;
}

void addMember(const CodeModel& model, const std::string& name, bool exports, Members& members) {
    const CMakeTarget& target = model.targets.at(name);
    const bool alone = members.empty();
    exports = exports || target.kind == Kind::sharedLibrary;
    if (const auto known = members.find(name); known != members.end() && (known->second || !exports)) return;
    members[name] = exports;
    for (const std::string& dependency : target.dependencies) {
        if (links(target, model.targets.at(dependency), alone)) addMember(model, dependency, exports, members);
    }
}

Names buildableTargets(const CodeModel& model, const std::vector<Wiring>& wirings) {
    Names names;
    for (const auto& [name, target] : model.targets) {
        const auto isCopy = [&name = name](const Wiring& wiring) { return llvm::is_contained(wiring.copies, name); };
        if (target.kind != Kind::utility && llvm::none_of(wirings, isCopy)) names.push_back(name);
    }
    return names;
}

const Program* findWired(const std::vector<Wiring>& wirings, const std::string& name) {
    for (const Wiring& wiring : wirings) {
        const auto found = std::ranges::find(wiring.programs, name, &Program::name);
        if (found != wiring.programs.end()) return &*found;
    }
    return nullptr;
}

Names defaultTargets(const CodeModel& model, const std::vector<Wiring>& wirings, const ProjectRequest& request) {
    Names names = buildableTargets(model, wirings);
    const auto isElsewhere = [&](const std::string& name) {
        return !isWithin(model.targets.at(name).folder, request.folder);
    };
    // From outside the sources, as from the build folder, the whole project is meant.
    const bool inBuild = request.build != model.root && isWithin(request.folder, request.build);
    if (isWithinAny(request.folder, model.folders) && !inBuild) std::erase_if(names, isElsewhere);
    if (names.empty()) {
        throw Error("{} has no program or library that is defined under {}; name another folder, or use --target",
                    request.build.string(), request.folder.string());
    }
    const auto isWhole = [&](const std::string& name) { return findWired(wirings, name) == nullptr; };
    if (!llvm::all_of(names, isWhole)) std::erase_if(names, isWhole);
    return names;
}

Names requestedTargets(const CodeModel& model, const std::vector<Wiring>& wirings, const ProjectRequest& request) {
    if (request.targets.empty()) return defaultTargets(model, wirings, request);
    const Names known = buildableTargets(model, wirings);
    for (const std::string& name : request.targets) {
        if (llvm::is_contained(known, name)) continue;
        throw Error("{} has no program or library '{}'; did you mean '{}'?", request.build.string(), name,
                    nearest(name, known));
    }
    return request.targets;
}

std::map<std::string, Members> programsAmong(const CodeModel& model, const Names& names) {
    std::map<std::string, Members> programs;
    for (const std::string& name : std::set(names.begin(), names.end())) addMember(model, name, false, programs[name]);
    // One at a time, so that of archives that link each other one remains.
    for (const std::string& name : names) {
        const auto holdsIt = [&](const auto& other) { return other.first != name && other.second.contains(name); };
        if (llvm::any_of(programs, holdsIt)) programs.erase(name);
    }
    return programs;
}

void addArchives(Project& project, const CodeModel& model, const CMakeTarget& target) {
    for (const fs::path& file : linkedArchives(target.linkLine, target.directory, model.implicitLinks)) {
        const auto builds = [&](const auto& other) { return other.second.fileName == file.filename(); };
        if (llvm::none_of(model.targets, builds)) project.archives.insert(resolve(file));
    }
}

/// No property tells CMake code which of a library's own include folders are SYSTEM, so a stripped copy lacks that.
std::set<std::string> systemFoldersOfOriginal(const CodeModel& model, const std::string& copy) {
    std::set<std::string> folders;
    const auto original = model.targets.find(copy.substr(0, copy.rfind("-stripped-")));
    if (original == model.targets.end() || original->first == copy) return folders;
    for (const Source& source : original->second.sources) {
        for (llvm::StringRef word : source.arguments) {
            if (word.consume_front("-isystem")) folders.insert(word.str());
        }
    }
    return folders;
}

void addToLastProgram(Project& project, const CMakeTarget& target, bool exports,
                      const std::set<std::string>& systemFolders) {
    for (Source source : target.sources) {
        refuseMsvc(source.arguments, project.build);
        refuseModule(source.file);
        source.arguments = expandResponseFiles(source.arguments, source.directory);
        if (!systemFolders.empty()) {
            std::vector<Argument> arguments = parseArguments(source.arguments);
            source.systemFolders = makeSystemFolders(arguments, systemFolders);
            source.arguments = wordsOf(arguments);
        }
        source.programs = {project.programs.size() - 1};
        source.exports = exports;
        project.sources.push_back(std::move(source));
    }
    for (const fs::path& file : target.listed) project.addFolder(file.parent_path());
}

} // namespace

Project selectTargets(const CodeModel& model, std::vector<Wiring> wirings, const ProjectRequest& request) {
    // The record outlives a project's last call of solstrip_target().
    std::erase_if(wirings, [&](const Wiring& wiring) { return !model.targets.contains(wiring.step); });
    Project project;
    project.root = model.root;
    project.build = request.build;
    project.linksKnown = true;
    for (const fs::path& folder : model.folders) project.addFolder(folder);
    for (const auto& [name, members] : programsAmong(model, requestedTargets(model, wirings, request))) {
        const Program* wired = findWired(wirings, name);
        project.programs.push_back(wired != nullptr ? *wired : Program{.name = name, .registry = {}});
        for (const auto& [member, exports] : members) {
            addToLastProgram(project, model.targets.at(member), exports, systemFoldersOfOriginal(model, member));
            addArchives(project, model, model.targets.at(member));
        }
    }
    return project;
}

} // namespace solstrip
