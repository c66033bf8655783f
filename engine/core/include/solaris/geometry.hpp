#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace solaris {

/// A place or a direction, in blocks. Y points up.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend bool operator==(const Vec3&, const Vec3&) = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {.x = a.x + b.x, .y = a.y + b.y, .z = a.z + b.z};
}

constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {.x = a.x - b.x, .y = a.y - b.y, .z = a.z - b.z};
}

constexpr Vec3 operator*(Vec3 vector, float factor) {
    return {.x = vector.x * factor, .y = vector.y * factor, .z = vector.z * factor};
}

/// One cube of the block grid.
struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    friend std::strong_ordering operator<=>(const Cell&, const Cell&) = default;
};

struct CellHash {
    std::size_t operator()(Cell cell) const noexcept {
        const auto wide = [](int coordinate) { return std::uint64_t{static_cast<std::uint32_t>(coordinate)}; };
        return wide(cell.x) + wide(cell.z) * 0x9e3779b1U + wide(cell.y) * 0x85ebca77c2b2ae63U;
    }
};

/// None if no finite float is near it.
std::optional<float> toFloat(double number);

bool isFinite(Vec3 place);

float distance(Vec3 a, Vec3 b);

/// The point `step` further along the line from `from` to `to`, never past `to`.
Vec3 stepTowards(Vec3 from, Vec3 to, float step);

Cell cellOf(Vec3 place);

/// The cell's lowest corner.
Vec3 placeOf(Cell cell);

/// As a map spells it: `[1, 0, 2.5]`.
std::string toString(Vec3 place);

} // namespace solaris
