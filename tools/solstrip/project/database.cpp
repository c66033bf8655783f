#include "project/database.hpp"

#include "io/json.hpp"
#include "project/arguments.hpp"
#include "project/unsupported.hpp"

#include <algorithm>

namespace solstrip {
namespace {

/// The compiler is the last word before the first option or the source; whatever precedes it launches it.
void separateLauncher(Source& source, const std::vector<std::string>& words) {
    const auto isArgument = [&](const std::string& word) {
        return word.starts_with('-') || word.starts_with('@') || resolve(word, source.directory) == source.file;
    };
    const auto compiler = std::find_if(words.begin() + 1, words.end(), isArgument) - 1;
    source.launcher.assign(words.begin(), compiler);
    source.arguments = expandResponseFiles({compiler, words.end()}, source.directory);
}

Source readEntry(const Json& entry, const fs::path& database) {
    Source source;
    source.directory = database.parent_path() / entry.at("directory").get<std::string>();
    source.file = resolve(entry.at("file").get<std::string>(), source.directory);
    source.programs = {0};
    auto words = entry.contains("arguments") ? entry.at("arguments").get<std::vector<std::string>>()
                                             : splitWords(entry.at("command").get<std::string>());
    // CMake gives every C++20 source a map of modules, which it writes only as it builds.
    std::erase_if(words, [](const std::string& word) { return word.starts_with('@') && word.ends_with(".modmap"); });
    if (words.empty()) throw Error("{}: the command for {} is empty", database.string(), source.file.string());
    refuseMsvc(words, database);
    refuseModule(source.file);
    separateLauncher(source, words);
    return source;
}

} // namespace

bool isMirror(const fs::path& folder) {
    return fs::exists(folder / manifestName);
}

Project readDatabase(const fs::path& build, const fs::path& root) {
    Project project;
    project.root = root;
    project.build = build;
    project.programs = {{.name = root.filename(), .registry = {}}};
    const fs::path database = build / databaseName;
    readJson(database, "generate it again", [&](const Json& entries) {
        for (const Json& entry : entries.get_ref<const Json::array_t&>()) {
            Source source = readEntry(entry, database);
            if (compilesCOrCxx(parseArguments(source.arguments), source.file))
                project.sources.push_back(std::move(source));
        }
    });
    return project;
}

} // namespace solstrip
