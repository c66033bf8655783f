#include "project/unsupported.hpp"

#include "io/error.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace solstrip {

void refuseMsvc(std::span<const std::string> command, const fs::path& origin) {
    bool amongPrograms = true;
    for (const llvm::StringRef word : command) {
        amongPrograms = amongPrograms && !word.starts_with("-");
        const llvm::StringRef name = llvm::sys::path::filename(word, llvm::sys::path::Style::windows);
        // Splitting a Windows command line as a shell does takes the backslashes out of its paths.
        const bool isCl =
            name == "cl" || name.ends_with_insensitive("cl.exe") || name.rtrim("-0123456789") == "clang-cl";
        if ((amongPrograms && isCl) || word == "--driver-mode=cl") {
            throw Error(
                "{}: MSVC command lines are not supported, and '{}' makes this one; configure with GCC or Clang",
                origin.string(), word.str());
        }
    }
}

void refuseModule(const fs::path& source) {
    if (llvm::is_contained({".cppm", ".ccm", ".cxxm", ".c++m", ".ixx", ".mpp", ".mxx"}, source.extension().native()))
        throw Error("{}: {}; {}", source.string(), noModules, noModulesRemedy);
}

} // namespace solstrip
