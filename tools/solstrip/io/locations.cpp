#include "io/locations.hpp"

#include "io/error.hpp"

#include <llvm/Support/FileSystem.h>

namespace solstrip {

fs::path includeDir() {
    static int anchor = 0;
    const fs::path program = llvm::sys::fs::getMainExecutable("solstrip", &anchor);
    fs::path folder = program.parent_path().parent_path() / "include";
    if (!fs::exists(folder / "solstrip/annotations.hpp")) {
        throw Error("{} has no solstrip/annotations.hpp; move solstrip's bin and include folders together",
                    folder.string());
    }
    return folder;
}

} // namespace solstrip
