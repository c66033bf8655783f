#pragma once

#include <solaris/colour.hpp>
#include <solaris/input.hpp>

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace solaris {

struct Area {
    Point corner{};
    float width = 0;
    float height = 0;

    Point centre() const { return {.x = corner.x + width / 2, .y = corner.y + height / 2}; }

    bool holds(Point point) const {
        return point.x >= corner.x && point.x < corner.x + width && point.y >= corner.y && point.y < corner.y + height;
    }
};

/// The size of a new window, and of the screen of a game that has none.
inline constexpr Area usualScreen{.width = 1280, .height = 720};

struct Panel {
    Area area;
    Colour colour{};
};

/// One line of text, in the middle of the height of its area.
struct Label {
    enum class Align : std::uint8_t { left, centre, right };

    std::string text;
    Area area{};
    Align align = Align::left;
    Colour colour{};
    float size = 18; ///< in pixels
    bool isBold = false;
};

using Drawing = std::variant<Panel, Label>;

/// From the bottom up.
enum class Layer : std::uint8_t { background, world, effects, interface, overlay };

/// What puts drawings on a screen.
class Renderer {
public:
    virtual ~Renderer() = default;

    virtual bool isReady() const = 0;
    virtual Area screen() const = 0;
    virtual void clear() = 0;
    virtual void draw(const Drawing& drawing) = 0;
    virtual void present() = 0;
};

/// What is to be drawn in the next frame.
class Layers {
public:
    /// Within a layer, later drawings cover earlier ones.
    void add(Layer layer, Drawing drawing) { layers_[layer].push_back(std::move(drawing)); }
    void clear() { layers_.clear(); }
    bool empty() const { return layers_.empty(); }

    /// Clears the screen, draws all, and presents it.
    void showOn(Renderer& renderer) const;

private:
    std::map<Layer, std::vector<Drawing>> layers_;
};

} // namespace solaris
