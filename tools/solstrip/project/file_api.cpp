#include "project/file_api.hpp"

#include "io/json.hpp"
#include "io/process.hpp"
#include "project/arguments.hpp"
#include "project/configure.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace solstrip {
namespace {

constexpr const char* remedy = "delete the build folder's .cmake/api and configure it again";

/// What the compile commands of one language share.
struct Toolchain {
    std::vector<std::string> launcher;
    std::vector<std::string> compiler;
};

/// What the targets of a reply share. Paths are as CMake spells them, which is how the compiler sees them.
struct Context {
    fs::path source;
    fs::path build;
    bool compilesAtTop = false;
    std::map<std::string, Toolchain> toolchains;
    std::map<std::string, std::string> targetNames; ///< By id.
};

std::string text(const Json& object, const char* key) {
    return object.at(key).get<std::string>();
}

/// The File API leaves out a list that would be empty.
const Json& items(const Json& object, const char* key) {
    static const Json nothing = Json::array();
    return object.contains(key) ? object.at(key) : nothing;
}

fs::path replyFolder(const fs::path& build) {
    return build / ".cmake/api/v1/reply";
}

Json readReply(const fs::path& build, const Json& reference) {
    return readJson(replyFolder(build) / text(reference, "jsonFile"), remedy, [](Json reply) { return reply; });
}

/// Null if the index lacks it. Any client's will do, and what `cmake_file_api()` asks for belongs to none.
const Json* findObject(const Json& index, std::string_view query) {
    for (const Json& object : index.at("objects")) {
        if (fmt::format("{}-v{}", text(object, "kind"), object.at("version").at("major").get<int>()) == query)
            return &object;
    }
    return nullptr;
}

/// The current index, if it answers solstrip's queries.
std::optional<fs::path> findIndex(const fs::path& build) {
    fs::path newest;
    std::error_code noReply;
    for (const auto& entry : fs::directory_iterator(replyFolder(build), noReply)) {
        if (entry.path().filename().native().starts_with("index-")) newest = std::max(newest, entry.path());
    }
    const auto answers = [](const Json& index) {
        return llvm::all_of(fileApiQueries, [&](const char* query) { return findObject(index, query) != nullptr; });
    };
    if (newest.empty() || !readJson(newest, remedy, answers)) return std::nullopt;
    return newest;
}

std::map<std::string, Toolchain> readToolchains(const Json& toolchains, const Json& cache) {
    std::map<std::string, std::string> variables;
    for (const Json& entry : cache.at("entries")) variables[text(entry, "name")] = text(entry, "value");
    std::map<std::string, Toolchain> result;
    for (const Json& entry : toolchains.at("toolchains")) {
        const std::string language = text(entry, "language");
        if (language != "C" && language != "CXX") continue;
        const Json& compiler = entry.at("compiler");
        Toolchain& toolchain = result[language];
        toolchain.compiler = {text(compiler, "path")};
        if (compiler.contains("target") && compiler.value("id", "") != "GNU") {
            toolchain.compiler.push_back("--target=" + text(compiler, "target"));
        }
        for (const llvm::StringRef word : llvm::split(variables["CMAKE_" + language + "_COMPILER_LAUNCHER"], ';')) {
            if (!word.empty()) toolchain.launcher.push_back(word.str());
        }
    }
    return result;
}

ImplicitLinks readImplicitLinks(const Json& toolchains) {
    ImplicitLinks links;
    for (const Json& entry : toolchains.at("toolchains")) {
        const Json& implicit = items(entry.at("compiler"), "implicit");
        for (const Json& name : items(implicit, "linkLibraries")) links.libraries.push_back(name);
        for (const Json& folder : items(implicit, "linkDirectories")) links.folders.push_back(folder);
    }
    return links;
}

std::vector<std::string> flagsOf(const Json& group) {
    std::vector<std::string> flags;
    if (group.contains("sysroot")) flags.push_back("--sysroot=" + text(group.at("sysroot"), "path"));
    for (const Json& define : items(group, "defines")) {
        // It only tells builds apart, and would keep two copies of a library from counting as one.
        if (!text(define, "define").starts_with("SOLSTRIP_MIRROR=")) flags.push_back("-D" + text(define, "define"));
    }
    for (const Json& include : items(group, "includes")) {
        flags.push_back((include.value("isSystem", false) ? "-isystem" : "-I") + text(include, "path"));
    }
    for (const Json& fragment : items(group, "compileCommandFragments")) {
        llvm::append_range(flags, splitWords(text(fragment, "fragment")));
    }
    return flags;
}

std::vector<Source> readSources(const Json& target, const Context& context, const fs::path& directory) {
    std::vector<Source> sources;
    for (const Json& group : items(target, "compileGroups")) {
        const auto toolchain = context.toolchains.find(text(group, "language"));
        if (toolchain == context.toolchains.end()) continue;
        std::vector<std::string> command = toolchain->second.compiler;
        llvm::append_range(command, flagsOf(group));
        for (const Json& index : group.at("sourceIndexes")) {
            const fs::path file = context.source / text(target.at("sources").at(index.get<std::size_t>()), "path");
            Source& source = sources.emplace_back();
            source.file = resolve(file);
            source.directory = directory;
            source.launcher = toolchain->second.launcher;
            source.arguments = command;
            source.arguments.insert(source.arguments.end(), {"-c", file.string()});
        }
    }
    return sources;
}

CMakeTarget::Kind kindOf(const std::string& type) {
    using enum CMakeTarget::Kind;
    if (type == "EXECUTABLE") return executable;
    if (type == "SHARED_LIBRARY" || type == "MODULE_LIBRARY") return sharedLibrary;
    if (type == "STATIC_LIBRARY") return staticLibrary;
    return type == "OBJECT_LIBRARY" ? objectLibrary : utility;
}

CMakeTarget readTarget(const Json& reply, const Context& context) {
    CMakeTarget target;
    target.kind = kindOf(text(reply, "type"));
    target.folder = resolve(text(reply.at("paths"), "source"), context.source);
    target.directory = context.compilesAtTop ? context.build : resolve(text(reply.at("paths"), "build"), context.build);
    target.sources = readSources(reply, context, target.directory);
    target.fileName = reply.value("nameOnDisk", "");
    for (const Json& source : items(reply, "sources")) {
        target.listed.push_back(resolve(text(source, "path"), context.source));
    }
    for (const Json& dependency : items(reply, "dependencies")) {
        const auto name = context.targetNames.find(text(dependency, "id"));
        if (name != context.targetNames.end()) target.dependencies.push_back(name->second);
    }
    for (const Json& fragment : items(items(reply, "link"), "commandFragments")) {
        target.linkLine += text(fragment, "fragment") + " ";
    }
    return target;
}

const Json& pickConfiguration(const Json& codeModel, const std::string& name, const fs::path& build) {
    for (const Json& configuration : codeModel.at("configurations")) {
        if (name.empty() || text(configuration, "name") == name) return configuration;
    }
    throw Error("the build folder {} has no configuration '{}'", build.string(), name);
}

CodeModel readIndex(const Json& index, const fs::path& build, const std::string& configurationName) {
    const auto reply = [&](const char* query) { return readReply(build, *findObject(index, query)); };
    const Json codeModel = reply("codemodel-v2");
    const Json toolchains = reply("toolchains-v1");
    const Json& configuration = pickConfiguration(codeModel, configurationName, build);
    Context context{.source = text(codeModel.at("paths"), "source"),
                    .build = text(codeModel.at("paths"), "build"),
                    .compilesAtTop = text(index.at("cmake").at("generator"), "name").starts_with("Ninja"),
                    .toolchains = readToolchains(toolchains, reply("cache-v2")),
                    .targetNames = {}};
    for (const Json& target : configuration.at("targets"))
        context.targetNames[text(target, "id")] = text(target, "name");

    CodeModel model;
    model.root = resolve(context.source);
    model.implicitLinks = readImplicitLinks(toolchains);
    for (const Json& directory : configuration.at("directories")) {
        model.folders.push_back(resolve(text(directory, "source"), context.source));
        model.folders.push_back(resolve(text(directory, "build"), context.build));
    }
    for (const Json& target : configuration.at("targets")) {
        model.targets[text(target, "name")] = readTarget(readReply(build, target), context);
    }
    return model;
}

} // namespace

CodeModel readCodeModel(const fs::path& build, const std::string& configuration) {
    auto index = findIndex(build);
    if (!index) {
        configure(build, {}, fmt::format("Mend that, and run 'cmake {}'.", shellWord(build)));
        index = findIndex(build);
    }
    if (!index) throw Error("CMake wrote no File API reply in {}; solstrip needs CMake 3.20 or later", build.string());
    return readJson(*index, remedy, [&](const Json& content) { return readIndex(content, build, configuration); });
}

} // namespace solstrip
