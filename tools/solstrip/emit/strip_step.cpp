#include "emit/strip_step.hpp"

#include "emit/depfile.hpp"
#include "io/digest.hpp"

#include <llvm/ADT/STLExtras.h>

namespace solstrip {
namespace {

// cmake/solstrip/strip_step.cmake declares these two, and those of Wiring::stamps.
constexpr const char* sharedStamp = "shared";
constexpr const char* precompiledStamp = "precompiled";

std::string stampOf(const MirrorInput& input, const Source& source, const Unit& unit, const Wiring& wiring) {
    if (source.precompiles) return precompiledStamp;
    if (wiring.stamps.contains(source.file)) return wiring.stamps.at(source.file);
    // CMake names a unity file too late to declare a stamp for it, so it takes that of its first source.
    for (const Include& include : input.files[unit.main].includes) {
        const auto lent = wiring.stamps.find(input.files[include.target].path);
        if (lent != wiring.stamps.end()) return lent->second;
    }
    return sharedStamp;
}

/// By FileId; empty for a file that has no copy.
std::vector<std::string> digestCopies(const MirrorInput& input, const Mirror& mirror) {
    std::vector<std::string> digests;
    for (const File& file : input.files) {
        const auto copy = file.owned ? mirror.files.find(mirror.manifest.layout.copyOf(file.path)) : mirror.files.end();
        digests.push_back(copy == mirror.files.end() ? "" : digest(copy->first.native() + copy->second));
    }
    return digests;
}

/// What the launcher adds to every command, which the build tool does not see.
std::string sharedFlags(const Manifest& manifest) {
    std::string text;
    for (const std::string& flag : manifest.definitions) text += flag + "\n";
    for (const std::string& flag : manifest.layout.prefixMaps({})) text += flag + "\n";
    return text;
}

std::map<std::string, std::string> stampContents(const MirrorInput& input, const Mirror& mirror, const Wiring& wiring) {
    const std::vector<std::string> digests = digestCopies(input, mirror);
    // Sets, since the order of a unit's files follows their ids, which an edit elsewhere may change.
    std::map<std::string, std::set<std::string_view>> copiesRead = {{sharedStamp, {}}, {precompiledStamp, {}}};
    for (const auto& [source, stamp] : wiring.stamps) copiesRead.try_emplace(stamp);
    for (const auto& [source, unit] : llvm::zip_equal(input.project.sources, input.units)) {
        auto& read = copiesRead[stampOf(input, source, unit, wiring)];
        read.insert(digests[unit.main]);
        for (const FileId file : unit.files) read.insert(digests[file]);
    }
    const std::string flags = sharedFlags(mirror.manifest);
    std::map<std::string, std::string> contents;
    for (const auto& [stamp, read] : copiesRead) {
        std::string text = flags;
        for (const std::string_view copy : read) text += copy;
        contents[stamp] = digest(text) + "\n";
    }
    return contents;
}

Depfile inputsOf(const MirrorInput& input, const fs::path& output) {
    Depfile depfile = Depfile::forTarget(output);
    for (const File& file : input.files) depfile.add(file.path);
    for (const fs::path& profile : input.rules.profile.files) depfile.add(profile);
    if (fs::exists(input.rules.config.file)) depfile.add(input.rules.config.file);
    return depfile;
}

} // namespace

void writeStripStep(const MirrorInput& input, const Wiring& wiring, const fs::path& folder) {
    Mirror mirror = makeMirror(input, folder / "mirror");
    for (const auto& [source, unit] : llvm::zip_equal(input.project.sources, input.units)) {
        mirror.manifest.stamps[source.file] = folder / "stamps" / stampOf(input, source, unit, wiring);
        if (!source.systemFolders.empty()) mirror.manifest.systemFolders[source.file] = source.systemFolders;
    }
    const auto stamps = stampContents(input, mirror, wiring);
    writeMirror(std::move(mirror), input.project);
    for (const auto& [stamp, content] : stamps) writeFile(folder / "stamps" / stamp, content);
    const fs::path done = folder / "done";
    writeFile(folder / "done.d", inputsOf(input, done).text());
    // Anew each time: its age is what the build tool compares.
    fs::remove(done);
    writeFile(done, "");
}

} // namespace solstrip
