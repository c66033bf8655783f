#include "support/paths.hpp"

#include <llvm/Support/Process.h>

namespace support {

std::filesystem::path sourceRoot() {
    return SOLARIS_SOURCE_ROOT;
}

std::filesystem::path buildRoot() {
    return SOLARIS_BUILD_ROOT;
}

std::filesystem::path markersFolder() {
    return sourceRoot() / "tools/solstrip/include";
}

std::string solstripBinary() {
    return std::filesystem::absolute(llvm::sys::Process::GetEnv("SOLSTRIP").value_or(SOLARIS_SOLSTRIP));
}

std::string compiler() {
    return llvm::sys::Process::GetEnv("CXX").value_or(SOLARIS_COMPILER);
}

} // namespace support
