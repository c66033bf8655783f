#include "io/digest.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/xxhash.h>

namespace solstrip {

std::string digest(std::string_view text) {
    return fmt::format("{:016x}", llvm::xxh3_64bits(llvm::StringRef(text)));
}

} // namespace solstrip
