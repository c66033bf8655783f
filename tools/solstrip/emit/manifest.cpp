#include "emit/manifest.hpp"

#include "io/json.hpp"
#include "project/database.hpp"

#include <llvm/ADT/ScopeExit.h>

#include <algorithm>

namespace solstrip {
namespace {

/// Holds the new files of a mirror until all are written.
constexpr const char* stagingName = ".unfinished";

std::string manifestText(const Manifest& manifest) {
    Json aliases = Json::array();
    for (const Alias& alias : manifest.layout.aliases)
        aliases.push_back({{"real", alias.real}, {"spelled", alias.spelled}});
    Json stamps = Json::object();
    for (const auto& [source, stamp] : manifest.stamps) stamps[source.native()] = stamp;
    const Json record = {
        {"folders", manifest.layout.folders},      {"dropped", manifest.layout.dropped}, {"aliases", aliases},
        {"definitions", manifest.definitions},     {"edited", manifest.edited},          {"stamps", stamps},
        {"systemFolders", manifest.systemFolders}, {"written", manifest.written}};
    return jsonText(record);
}

void refuseOtherContent(const fs::path& out) {
    const auto isStaging = [](const fs::path& entry) { return entry.filename() == stagingName; };
    if (!fs::exists(out) || (fs::is_directory(out) && std::ranges::all_of(fs::directory_iterator(out), isStaging)) ||
        isMirror(out))
        return;
    throw Error("{} holds something other than a mirror; give --out a new or empty folder", out.string());
}

/// With the folders that this leaves empty.
void removeStale(const fs::path& out, const fs::path& name) {
    const fs::path file = out / name;
    // A path that leads elsewhere is none that solstrip wrote.
    if (!isWithin(resolve(file), out)) return;
    std::error_code notEmpty;
    for (fs::path path = file; path != out && fs::remove(path, notEmpty);) path = path.parent_path();
}

} // namespace

Manifest readManifest(const fs::path& out) {
    return readJson(out / manifestName, "delete the mirror, and strip again", [&](const Json& record) {
        Manifest manifest;
        manifest.layout.out = out;
        record.at("folders").get_to(manifest.layout.folders);
        record.at("dropped").get_to(manifest.layout.dropped);
        for (const Json& alias : record.at("aliases"))
            manifest.layout.aliases.push_back({alias.at("real"), alias.at("spelled")});
        record.at("definitions").get_to(manifest.definitions);
        record.at("edited").get_to(manifest.edited);
        for (const auto& [source, stamp] : record.at("stamps").items())
            manifest.stamps[source] = stamp.get<std::string>();
        manifest.systemFolders = record.value("systemFolders", manifest.systemFolders);
        record.at("written").get_to(manifest.written);
        return manifest;
    });
}

void storeMirror(Manifest manifest, const std::map<fs::path, std::string>& files) {
    const fs::path& out = manifest.layout.out;
    refuseOtherContent(out);
    const FolderLock lock(out);
    const std::set<fs::path> earlier = isMirror(out) ? readManifest(out).written : std::set<fs::path>();
    manifest.written.clear();
    for (const auto& [file, text] : files) manifest.written.insert(file.lexically_relative(out));

    const fs::path staging = out / stagingName;
    const llvm::scope_exit tidy([&] {
        std::error_code leftForTheNextRun;
        fs::remove_all(staging, leftForTheNextRun);
    });
    std::vector<fs::path> changed;
    const auto stage = [&](const fs::path& file, const std::string& text) {
        if (fileHolds(file, text)) return;
        writeFile(staging / std::to_string(changed.size()), text);
        changed.push_back(file);
    };
    // The manifest comes first, so that a run that is killed leaves no file that the next does not know. The commands
    // are away until the end, so that nothing is built from a mix of two mirrors.
    const fs::path database = out / databaseName;
    stage(out / manifestName, manifestText(manifest));
    for (const auto& [file, text] : files) {
        if (file != database) stage(file, text);
    }
    if (changed.empty()) {
        writeFile(database, files.at(database));
        return;
    }
    writeFile(staging / databaseName, files.at(database));

    fs::remove(database);
    for (const fs::path& name : earlier) {
        if (!manifest.written.contains(name)) removeStale(out, name);
    }
    for (std::size_t index = 0; index < changed.size(); ++index) {
        createFolder(changed[index].parent_path());
        fs::rename(staging / std::to_string(index), changed[index]);
    }
    fs::rename(staging / databaseName, database);
}

} // namespace solstrip
