#pragma once

#include <solaris/input.hpp>
#include <solaris/layers.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace solaris {

struct MenuItem {
    std::string text;
    std::function<void()> choose{};
    bool isEnabled = true;
};

/// A column of items, of which one has the focus. It answers to the pointer, and to the commands of `keys`.
class Menu {
public:
    /// The others go below `first`.
    Menu(std::vector<MenuItem> items, Area first);

    /// Binds the arrow keys to "up" and "down", and Return and Space to "choose".
    static InputContext keys();

    /// False if the input was not for the menu.
    bool handleInput(const Input& input);
    void render(Layers& layers, Layer layer = Layer::interface) const;

    /// None if no item is enabled.
    std::optional<std::size_t> focus() const { return focus_; }
    void setEnabled(std::size_t item, bool isEnabled);
    void moveTo(Area first) { first_ = first; }
    Area areaOf(std::size_t item) const;

private:
    void moveFocus(bool down);
    bool handlePointer(const Input& input);
    void choose() const;

    std::vector<MenuItem> items_;
    Area first_;
    std::optional<std::size_t> focus_;
    std::optional<std::size_t> pressed_;
};

} // namespace solaris
