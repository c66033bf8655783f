#include "emit/manifest.hpp"

#include "io/json.hpp"
#include "project/database.hpp"

namespace solstrip {
namespace {

void writeManifest(const Manifest& manifest) {
    Json aliases = Json::array();
    for (const Alias& alias : manifest.layout.aliases)
        aliases.push_back({{"real", alias.real}, {"spelled", alias.spelled}});
    Json stamps = Json::object();
    for (const auto& [source, stamp] : manifest.stamps) stamps[source.native()] = stamp;
    const Json record = {
        {"folders", manifest.layout.folders},  {"dropped", manifest.layout.dropped}, {"aliases", aliases},
        {"definitions", manifest.definitions}, {"edited", manifest.edited},          {"stamps", stamps},
        {"written", manifest.written}};
    writeFile(manifest.layout.out / manifestName, jsonText(record));
}

std::set<fs::path> earlierFiles(const fs::path& out) {
    if (isMirror(out)) return readManifest(out).written;
    if (!fs::exists(out) || (fs::is_directory(out) && fs::is_empty(out))) return {};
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
        record.at("written").get_to(manifest.written);
        return manifest;
    });
}

void storeMirror(Manifest manifest, const std::map<fs::path, std::string>& files) {
    const fs::path& out = manifest.layout.out;
    manifest.written.clear();
    for (const auto& [file, text] : files) manifest.written.insert(file.lexically_relative(out));
    for (const fs::path& name : earlierFiles(out)) {
        if (!manifest.written.contains(name)) removeStale(out, name);
    }
    // Before the files, so that a run that is killed leaves none that the next does not know.
    writeManifest(manifest);
    for (const auto& [file, text] : files) writeFile(file, text);
}

} // namespace solstrip
