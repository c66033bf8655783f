#pragma once

#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace generated {

/// Turns grammar text into program text, by the notation in README.md. Knows nothing of C++ but its braces.
class Expander {
public:
    explicit Expander(std::uint64_t seed) : random_(seed) {}

    /// Expands one `.rules` file, with a new number for its `@`.
    void apply(const std::string& rules);

    /// Ends the preference for the alternatives added so far, so that it goes to those of the next file.
    void settle();

    /// Not a standard distribution: those differ between libraries, and a seed must mean one program everywhere.
    std::size_t below(std::size_t limit) { return random_() % limit; }

    const std::map<std::string, std::string>& places() const { return places_; }

private:
    struct Alternative {
        std::string rule;
        std::string text;
        int depth = 0; ///< It ends with the brace that was open at this depth.
        bool hidesEarlier = false;
        bool isFresh = false; ///< Not yet used, and preferred until it is.
    };

    std::string expand(llvm::StringRef text);
    std::string expandDirective(llvm::StringRef& rest);
    std::string expandRule(const std::string& rule);
    std::string expandChoice(llvm::StringRef choices);
    std::string expandInScope(llvm::StringRef text);
    void appendTo(const std::string& place, llvm::StringRef text);
    Alternative& choose(const std::string& rule);
    void closeScope();

    std::mt19937_64 random_;
    std::vector<Alternative> alternatives_; ///< Outermost first.
    std::map<std::string, int> nesting_;    ///< How many expansions of each rule are under way.
    std::map<std::string, std::string> places_;
    int depth_ = 0;
    int lastNumber_ = 0;
};

} // namespace generated
