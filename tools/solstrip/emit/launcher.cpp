#include "emit/launcher.hpp"

#include "emit/command.hpp"
#include "emit/depfile.hpp"
#include "io/error.hpp"
#include "io/process.hpp"

#include <llvm/ADT/STLExtras.h>

namespace solstrip {
namespace {

std::optional<fs::path> findEditedOriginal(const Depfile& depfile, const Manifest& manifest) {
    for (const fs::path& file : depfile.prerequisites()) {
        if (fs::path real = resolve(file); manifest.edited.contains(real)) return real;
    }
    return std::nullopt;
}

/// Compilers look for a precompiled header beside the header, which for the commands that follow is in the mirror.
void offerPrecompiledHeader(const fs::path& output, const Layout& layout) {
    const fs::path link = layout.copyOf(output);
    createFolder(link.parent_path());
    fs::remove(link);
    fs::create_symlink(output, link);
}

} // namespace

int compileFromMirror(const fs::path& out, std::vector<std::string> launcher, std::span<const std::string> command) {
    const Manifest manifest = readManifest(resolve(out));
    const fs::path directory = fs::current_path();
    std::vector<Argument> arguments = parseArguments(expandResponseFiles(command, directory));
    const fs::path source = resolve(lastValue(arguments, Role::input));
    const fs::path output = resolve(lastValue(arguments, Role::output));
    const fs::path depfilePath = lastValue(arguments, Role::depfile);
    if (!manifest.stamps.contains(source)) {
        throw Error("{} is not in the mirror {}; build the whole target, which strips first", source.string(),
                    out.string());
    }
    if (depfilePath.empty()) {
        throw Error("the command for {} writes no depfile, so what it reads cannot be checked; leave "
                    "CMAKE_DEPENDS_USE_COMPILER unset",
                    source.string());
    }

    if (manifest.systemFolders.contains(source)) makeSystemFolders(arguments, manifest.systemFolders.at(source));
    llvm::append_range(launcher, wordsOf(moveIntoMirror(arguments, directory, manifest)));
    if (const int status = runProcess(launcher); status != 0) return status;

    Depfile depfile(readFile(depfilePath));
    if (const auto original = findEditedOriginal(depfile, manifest)) {
        fs::remove(output);
        throw Error("compiling {} read {} itself, not its stripped copy; include that file from one of the project's "
                    "files, or through an include folder inside the project",
                    source.string(), original->string());
    }
    depfile.add(manifest.stamps.at(source));
    writeFile(depfilePath, depfile.text());
    if (precompiles(arguments)) offerPrecompiledHeader(output, manifest.layout);
    return 0;
}

} // namespace solstrip
