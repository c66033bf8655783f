#include "project.hpp"

#include "disguises.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace conformance {
namespace {

using support::writeFile;

Words concatenate(std::initializer_list<Words> parts) {
    Words whole;
    for (const Words& part : parts) whole.insert(whole.end(), part.begin(), part.end());
    return whole;
}

void writeFiles(const Project& project) {
    if (project.shapes.contains("symlink")) {
        fs::create_directory(project.scratch / "real");
        fs::create_directories(project.root.parent_path());
        fs::create_directory_symlink(project.scratch / "real", project.root);
    }
    for (const File& file : project.files) writeFile(project.root / file.name, file.text);
}

fs::path rootAsSpelled(const Project& project) {
    return project.shapes.contains("relative") ? ".." : project.root;
}

Words prepareFlags(const Project& project) {
    Words flags = concatenate({project.flags, {"-I" + (rootAsSpelled(project) / "include").string()}});
    if (project.shapes.contains("pch")) {
        const fs::path header = project.build() / "pch.hxx";
        writeFile(header, "#include <cstdio>\n#include <string>\n");
        support::mustRun(concatenate({project.compiler, flags, {"-xc++-header", "pch.hxx"}}), project.build());
        flags = concatenate({flags, {"-Winvalid-pch", "-include", header}});
    }
    if (!project.shapes.contains("response-file")) return flags;
    writeFile(project.build() / "flags.rsp", support::joinCommand(flags));
    return {"@flags.rsp"};
}

Words prepareSources(const Project& project) {
    Words sources;
    for (const File& file : project.files)
        if (file.name.ends_with(".cpp")) sources.push_back(rootAsSpelled(project) / file.name);
    if (!project.shapes.contains("unity")) return sources;
    const fs::path unity = project.build() / "unity_0.cxx";
    writeFile(unity, fmt::format("#include \"{}\"\n", fmt::join(sources, "\"\n#include \"")));
    return {unity};
}

void writeBuild(const Project& project) {
    const Words flags = prepareFlags(project);
    std::vector<Compile> compiles;
    for (const std::string& source : prepareSources(project)) {
        const Words job{"-o", fmt::format("{}.o", compiles.size()), "-c", source};
        compiles.push_back({project.build(), source, concatenate({project.compiler, flags, job})});
    }
    writeDatabase(project.build(), compiles,
                  project.shapes.contains("arguments") ? CommandForm::arguments : CommandForm::line);
}

} // namespace

Project layOut(const Case& testCase, const fs::path& scratch, const fs::path& markersFolder) {
    Project project{
        .scratch = scratch,
        .root = scratch / "project",
        .files = testCase.files,
        .compiler = {support::compiler()},
        .flags = concatenate({{"-std=c++20", "-O0", "-g", "-I" + markersFolder.string()}, testCase.words("flags")}),
        .shapes = {},
    };
    if (std::ranges::count(project.files, "solstrip.toml", &File::name) == 0)
        project.files.push_back({"solstrip.toml", ""});
    for (const std::string& name : testCase.words("disguise")) disguise(project, name);
    writeFiles(project);
    writeBuild(project);
    return project;
}

} // namespace conformance
