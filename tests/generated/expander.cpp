#include "expander.hpp"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

namespace generated {
namespace {

using llvm::StringRef;

/// The offset of the first `wanted` outside all round and square brackets.
std::size_t findOutsideBrackets(StringRef text, StringRef wanted) {
    int open = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (open == 0 && text.substr(at).starts_with(wanted)) return at;
        if (text[at] == '(' || text[at] == '[') ++open;
        if (text[at] == ')' || text[at] == ']') --open;
    }
    return StringRef::npos;
}

/// Takes what stands before the bracket or other sign `end`, and drops that.
StringRef takeUntil(StringRef& rest, StringRef end) {
    const std::size_t length = findOutsideBrackets(rest, end);
    if (length == StringRef::npos)
        throw std::runtime_error("the grammar lacks a '" + end.str() + "' after: " + rest.take_front(200).str());
    const StringRef taken = rest.take_front(length);
    rest = rest.drop_front(length + end.size());
    return taken;
}

std::string takeName(StringRef& rest) {
    const StringRef name = rest.take_while(llvm::isAlnum);
    rest = rest.drop_front(name.size());
    return name.str();
}

std::string replaceAll(StringRef text, StringRef from, StringRef to) {
    return llvm::join(llvm::split(text, from), to);
}

} // namespace

void Expander::apply(const std::string& rules) {
    const std::string number = std::to_string(++lastNumber_);
    std::vector<std::string> parts;
    for (const StringRef part : llvm::split(rules, "@@")) parts.push_back(replaceAll(part, "@", number));
    expand(llvm::join(parts, "@@"));
}

std::string Expander::expand(StringRef text) {
    std::string out;
    while (!text.empty()) {
        const char next = text.front();
        text = text.drop_front();
        if (next == '{') ++depth_;
        if (next == '}') closeScope();
        out += next == '$' ? expandDirective(text) : std::string(1, next);
    }
    return out;
}

std::string Expander::expandDirective(StringRef& rest) {
    if (rest.consume_front("[")) return expandChoice(takeUntil(rest, "]"));
    if (rest.consume_front("(")) return expandInScope(takeUntil(rest, ")"));
    if (rest.consume_front("<")) return places_[takeName(rest)];
    if (rest.find_first_of(">+=:") != 0) return expandRule(takeName(rest));

    const char sign = rest.front();
    rest = rest.drop_front();
    const std::string name = expand(takeUntil(rest, "("));
    const StringRef text = takeUntil(rest, ")");
    if (sign == '>')
        appendTo(name, text);
    else
        alternatives_.push_back({name, sign == ':' ? expand(text) : text.str(), depth_, sign != '+', true});
    return "";
}

std::string Expander::expandRule(const std::string& rule) {
    const std::string text = replaceAll(choose(rule).text, "@@", std::to_string(++lastNumber_));
    ++nesting_[rule];
    std::string out = expand(text);
    --nesting_[rule];
    return out;
}

std::string Expander::expandChoice(StringRef choices) {
    std::vector<StringRef> each;
    while (findOutsideBrackets(choices, " | ") != StringRef::npos) each.push_back(takeUntil(choices, " | "));
    each.push_back(choices);
    return expand(each[below(each.size())]);
}

std::string Expander::expandInScope(StringRef text) {
    ++depth_;
    std::string out = expand(text);
    closeScope();
    return out;
}

/// The text goes to the top level of a file, where the names of the current function are not in scope.
void Expander::appendTo(const std::string& place, StringRef text) {
    const auto firstLocal = std::ranges::find_if(alternatives_, &Alternative::depth);
    const std::vector<Alternative> locals(firstLocal, alternatives_.end());
    alternatives_.erase(firstLocal, alternatives_.end());
    const int depth = std::exchange(depth_, 0);

    const std::string out = expand(text);
    places_[place] += out + '\n';

    depth_ = depth;
    alternatives_.insert(alternatives_.end(), locals.begin(), locals.end());
}

Expander::Alternative& Expander::choose(const std::string& rule) {
    std::vector<Alternative*> visible;
    for (Alternative& alternative : alternatives_) {
        if (alternative.rule != rule) continue;
        if (alternative.hidesEarlier) visible.clear();
        visible.push_back(&alternative);
    }
    if (visible.empty()) throw std::runtime_error("the grammar has no rule '" + rule + "'");

    // A rule's first alternative does not recurse. It grows likelier as the rule nests, and is certain at the third
    // level.
    if (std::cmp_less(below(5), 2 * nesting_[rule])) return *visible.front();

    // What a feature or a scope added, and nothing has used yet, would otherwise be lost among the rest.
    const auto isFresh = [](const Alternative* alternative) { return alternative->isFresh; };
    if (below(2) == 0 && std::ranges::any_of(visible, isFresh)) std::erase_if(visible, std::not_fn(isFresh));
    Alternative& chosen = *visible[below(visible.size())];
    chosen.isFresh = false;
    return chosen;
}

void Expander::settle() {
    for (Alternative& alternative : alternatives_) alternative.isFresh = false;
}

void Expander::closeScope() {
    --depth_;
    while (!alternatives_.empty() && alternatives_.back().depth > depth_) alternatives_.pop_back();
}

} // namespace generated
