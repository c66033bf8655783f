#pragma once

#include "config/rules.hpp"
#include "io/error.hpp"

#include <toml++/toml.h>

#include <optional>

namespace solstrip {

/// Bad TOML is an Error that starts with `FILE:LINE:`.
toml::table parseToml(std::string_view text, const std::string& file);

/// A value in a TOML document, which must outlive it. Asking for a type that it has not is an Error that starts with
/// `FILE:LINE:` and names the key.
class TomlValue {
public:
    explicit TomlValue(const toml::node& node, std::string key = {}) : node_(&node), key_(std::move(key)) {}

    [[nodiscard]] std::optional<TomlValue> find(const std::string& key) const;
    [[nodiscard]] Pattern string() const;
    /// A string as it is; a number or boolean as C++ writes it.
    [[nodiscard]] std::string code() const;

    /// These take a key of this table, and give nothing when it is absent.
    [[nodiscard]] std::vector<TomlValue> list(const std::string& key, std::string_view example) const;
    [[nodiscard]] std::vector<Pattern> strings(const std::string& key) const;
    [[nodiscard]] std::vector<std::pair<Pattern, TomlValue>> members(const std::string& key) const;

    void allowKeys(const std::vector<std::string>& keys) const;
    [[noreturn]] void refuse(std::string_view message) const;

private:
    [[nodiscard]] const toml::table& table() const;
    [[nodiscard]] TomlValue child(const toml::node& node, std::string_view key) const;
    [[noreturn]] void refuseType(std::string_view wanted) const;

    const toml::node* node_;
    std::string key_; ///< Dotted, from the top of the document.
};

} // namespace solstrip
