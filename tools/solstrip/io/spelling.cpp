#include "io/spelling.hpp"

#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace solstrip {

std::string nearest(std::string_view word, std::span<const std::string> candidates) {
    const auto distance = [&](const std::string& candidate) { return llvm::StringRef(word).edit_distance(candidate); };
    const auto best = std::ranges::min_element(candidates, {}, distance);
    return best == candidates.end() ? std::string() : *best;
}

std::string suggestion(std::string_view word, std::span<const std::string> candidates) {
    const std::string best = nearest(word, candidates);
    const bool near = llvm::StringRef(word).edit_distance(best) <= std::max<std::size_t>(2, best.size() / 3);
    return near && !best.empty() ? "; did you mean '" + best + "'?" : "";
}

} // namespace solstrip
