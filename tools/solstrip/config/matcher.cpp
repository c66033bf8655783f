#include "config/matcher.hpp"

#include <llvm/Support/GlobPattern.h>
#include <llvm/Support/Regex.h>

#include <memory>
#include <string>

namespace solstrip {

Matcher nameMatcher(std::string_view pattern) {
    // A GlobPattern only points into its text.
    const auto text = std::make_shared<std::string>();
    for (const char character : pattern) {
        if (std::string_view("?[]{}\\").find(character) != std::string_view::npos) *text += '\\';
        *text += character;
    }
    return [text, glob = llvm::cantFail(llvm::GlobPattern::create(*text))](std::string_view name) {
        return glob.match(name);
    };
}

Matcher pathMatcher(std::string_view pattern) {
    std::string expression = "^";
    for (llvm::StringRef rest = pattern; !rest.empty();) {
        if (rest.consume_front("**/")) {
            expression += "(.*/)?";
        } else if (rest.consume_front("**")) {
            expression += ".*";
        } else if (rest.consume_front("*")) {
            expression += "[^/]*";
        } else {
            expression += llvm::Regex::escape(rest.take_front());
            rest = rest.drop_front();
        }
    }
    return
        [regex = std::make_shared<llvm::Regex>(expression + "$")](std::string_view path) { return regex->match(path); };
}

} // namespace solstrip
