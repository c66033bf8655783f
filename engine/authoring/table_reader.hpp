#pragma once

#include <solaris/error.hpp>
#include <solaris/map.hpp>

#include <toml++/toml.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace solaris::detail {

/// Reads typed values from one TOML table, and fails with the file, the line and what to write instead.
class TableReader {
public:
    TableReader(const toml::table& table, std::string_view file) : table_(&table), file_(file) {}

    /// The line of the key, or of the table if it lacks the key.
    unsigned lineOf(std::string_view key = {}) const;
    [[noreturn]] void fail(std::string_view key, std::string_view message) const;

    void allowOnly(std::initializer_list<std::string_view> allowed) const;
    void require(std::string_view key, std::string_view example) const;
    std::vector<std::string_view> keys() const;

    std::optional<bool> boolean(std::string_view key) const;
    std::optional<std::int64_t> integer(std::string_view key) const;
    std::optional<std::string> text(std::string_view key) const;
    std::optional<Vec3> position(std::string_view key) const;
    std::optional<Cell> cell(std::string_view key) const;
    StoredValue value(std::string_view key) const;
    std::optional<TableReader> table(std::string_view key) const;
    std::vector<TableReader> tables(std::string_view key) const;

private:
    template <class Convert> auto read(std::string_view key, std::string_view expected, Convert convert) const;

    const toml::table* table_;
    std::string_view file_;
};

} // namespace solaris::detail
