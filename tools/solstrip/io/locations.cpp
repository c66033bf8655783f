#include "io/locations.hpp"

#include "io/error.hpp"

#include <llvm/Support/FileSystem.h>

namespace solstrip {

fs::path ownProgram() {
    static int anchor = 0;
    return llvm::sys::fs::getMainExecutable("solstrip", &anchor);
}

fs::path includeDir() {
    fs::path folder = ownProgram().parent_path().parent_path() / "include";
    if (!fs::exists(folder / "solstrip/annotations.hpp")) {
        throw Error("{} has no solstrip/annotations.hpp; move solstrip's bin and include folders together",
                    folder.string());
    }
    return folder;
}

} // namespace solstrip
