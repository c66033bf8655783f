#include "verify/verify.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

#include <algorithm>

namespace solstrip {

namespace {

const std::string* find(const Traces::Table& table, std::string_view text) {
    const auto found = table.find(text);
    return found == table.end() ? nullptr : &found->second;
}

bool isNameCharacter(char c) {
    return llvm::isAlnum(c) || c == '_' || c == '~' || c == '$' || !llvm::isASCII(c);
}

/// Reads the qualified names in a demangled symbol, each without its template arguments.
class NameReader {
public:
    explicit NameReader(const Traces& traces) : traces_(traces) {}

    const std::string* owner(llvm::StringRef rest) {
        const bool isVariable = !rest.contains('(') || rest.starts_with("(anonymous namespace)::");
        while (!rest.empty() && found_ == nullptr) {
            if (rest.consume_front("(anonymous namespace)::")) continue;
            if (rest.starts_with("[abi:")) {
                rest = rest.split(']').second;
            } else if (rest.consume_front("::")) {
                name_ += "::";
            } else if (isNameCharacter(rest.front())) {
                const llvm::StringRef word = rest.take_while(isNameCharacter);
                rest = rest.drop_front(word.size());
                name_ += word;
                // Words such as the "name" of "typeinfo name for" are followed by more words.
                if (!rest.starts_with(" for ") && !rest.starts_with(" name for ") &&
                    !rest.starts_with(" variable for "))
                    found_ = find(traces_.scopes, name_);
            } else {
                punctuate(rest.front());
                rest = rest.drop_front();
            }
        }
        return found_ == nullptr && isVariable ? find(traces_.names, name_) : found_;
    }

private:
    void punctuate(char mark) {
        if (mark == '(') found_ = find(traces_.names, name_);
        if (mark == '<') outer_.push_back(name_);
        name_.clear();
        if (mark == '>' && !outer_.empty()) {
            name_ = std::move(outer_.back());
            outer_.pop_back();
        }
    }

    const Traces& traces_;
    const std::string* found_ = nullptr;
    std::string name_;
    std::vector<std::string> outer_;
};

/// Other data may stand right before a string, so it is a trace wherever it starts after a byte that is no text.
const Traces::Table::value_type* findString(const Traces& traces, std::string_view piece) {
    for (std::size_t start = 0; start + shortestString <= piece.size(); ++start) {
        if (start > 0 && (llvm::isPrint(piece[start - 1]) || llvm::isSpace(piece[start - 1]))) continue;
        if (const auto found = traces.strings.find(piece.substr(start)); found != traces.strings.end()) return &*found;
    }
    return nullptr;
}

/// The demangled type, if the string is the name that run-time type information gives one.
std::optional<std::string> typeName(llvm::StringRef piece) {
    const auto text =
        std::ranges::find_if_not(piece.rbegin(), piece.rend(), [](char c) { return llvm::isAlnum(c) || c == '_'; });
    const std::string demangled = llvm::demangle("_ZTS" + std::string(text.base(), piece.end()));
    llvm::StringRef type = demangled;
    return type.consume_front("typeinfo name for ") ? std::optional(type.str()) : std::nullopt;
}

void describeCoverage(const Traces& traces, const Binary& binary, Verdict& verdict) {
    const std::size_t names = traces.scopes.size() + traces.names.size();
    verdict.checked.push_back(fmt::format("{} symbols against {} stripped names", binary.symbols.size(), names));
    if (binary.intermediate < binary.objects) {
        verdict.checked.push_back(fmt::format("its data against {} stripped types and namespaces, and {} strings",
                                              traces.scopes.size(), traces.strings.size()));
    }
    if (binary.withoutSymbols > 0)
        verdict.unchecked.emplace_back("functions and variables that are not exported: its symbols were removed");
    if (binary.intermediate > 0) {
        verdict.unchecked.push_back(fmt::format(
            "the data and local symbols of {} objects for link-time optimisation: verify the linked program",
            binary.intermediate));
    }
    if (traces.shortStrings > 0)
        verdict.unchecked.push_back(
            fmt::format("{} strings shorter than {} bytes", traces.shortStrings, shortestString));
    verdict.unchecked.emplace_back("code that was inlined, and so has no symbol");
}

} // namespace

const std::string* owner(const Traces& traces, std::string_view demangled) {
    const std::string* exact = find(traces.signatures, demangled);
    return exact != nullptr ? exact : NameReader(traces).owner(demangled);
}

Verdict verify(const Traces& traces, const Binary& binary) {
    Verdict verdict;
    std::optional<std::vector<Binary>> linked;
    const auto blame = [&](const char* kind, std::string text, const std::string& place, const auto& holds) {
        if (!linked) std::ranges::transform(traces.archives, std::back_inserter(linked.emplace()), readBinary);
        const auto same = [&](const Finding& each) { return each.text == text; };
        if (std::ranges::none_of(*linked, holds) && std::ranges::none_of(verdict.findings, same))
            verdict.findings.push_back({kind, std::move(text), place});
    };
    for (const std::string& symbol : binary.symbols) {
        std::string demangled = llvm::demangle(symbol);
        if (const std::string* place = owner(traces, demangled)) {
            blame("symbol", std::move(demangled), *place,
                  [&](const Binary& library) { return library.symbols.contains(symbol); });
        }
    }
    for (const std::string& piece : binary.strings) {
        if (const auto* trace = findString(traces, piece)) {
            const auto ends = [&](const std::string& each) { return each.ends_with(trace->first); };
            blame("string", trace->first, trace->second,
                  [&](const Binary& library) { return std::ranges::any_of(library.strings, ends); });
        } else if (const auto type = typeName(piece)) {
            if (const std::string* place = owner(traces, *type + " ")) {
                blame("type name", *type, *place,
                      [&](const Binary& library) { return library.strings.contains(piece); });
            }
        }
    }
    describeCoverage(traces, binary, verdict);
    return verdict;
}

} // namespace solstrip
