#include "io/digest.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace solstrip {

std::string digest(std::string_view text) {
    return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

} // namespace solstrip
