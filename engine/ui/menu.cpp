#include <solaris/error.hpp>
#include <solaris/menu.hpp>

#include <fmt/format.h>

#include <utility>

namespace solaris {
namespace {

constexpr Colour plain{.red = 40, .green = 44, .blue = 52};
constexpr Colour focused{.red = 58, .green = 110, .blue = 165};
constexpr Colour disabled{.red = 128, .green = 128, .blue = 128};
constexpr float spacing = 1.25F;

} // namespace

Menu::Menu(std::vector<MenuItem> items, Area first) : items_(std::move(items)), first_(first) {
    moveFocus(true);
}

InputContext Menu::keys() {
    return {{"Up", "up"}, {"Down", "down"}, {"Return", "choose"}, {"Space", "choose"}};
}

bool Menu::handleInput(const Input& input) {
    if (input.kind == Input::Kind::move || input.key == Input::leftButton) return handlePointer(input);
    if (input.starts("up") || input.starts("down")) {
        moveFocus(input.command == "down");
        return true;
    }
    if (!input.starts("choose") || !focus_) return false;
    choose();
    return true;
}

bool Menu::handlePointer(const Input& input) {
    std::optional<std::size_t> under;
    for (std::size_t item = 0; item < items_.size(); ++item) {
        if (items_[item].isEnabled && areaOf(item).holds(input.pointer)) under = item;
    }
    if (under) focus_ = under;
    if (input.kind == Input::Kind::press) pressed_ = under;
    // A click begins and ends on one item.
    if (input.kind == Input::Kind::release && std::exchange(pressed_, std::nullopt) == under && under) choose();
    return under.has_value();
}

void Menu::choose() const {
    // A copy, since it may replace the menu.
    if (const std::function<void()> action = items_[*focus_].choose) action();
}

void Menu::moveFocus(bool down) {
    const std::size_t count = items_.size();
    std::size_t item = focus_.value_or(count - 1);
    focus_.reset();
    for (std::size_t tried = 0; tried < count && !focus_; ++tried) {
        item = (item + (down ? 1 : count - 1)) % count;
        if (items_[item].isEnabled) focus_ = item;
    }
}

void Menu::setEnabled(std::size_t item, bool isEnabled) {
    if (item >= items_.size())
        throw Error(fmt::format("there is no item {} in a menu of {}; they count from 0", item, items_.size()));
    items_[item].isEnabled = isEnabled;
    if (!focus_ || !items_[*focus_].isEnabled) moveFocus(true);
}

Area Menu::areaOf(std::size_t item) const {
    Area area = first_;
    area.corner.y += static_cast<float>(item) * first_.height * spacing;
    return area;
}

void Menu::render(Layers& layers, Layer layer) const {
    for (std::size_t item = 0; item < items_.size(); ++item) {
        layers.add(layer, Panel{.area = areaOf(item), .colour = item == focus_ ? focused : plain});
        layers.add(layer, Label{.text = items_[item].text,
                                .area = areaOf(item),
                                .align = Label::Align::centre,
                                .colour = items_[item].isEnabled ? Colour{} : disabled});
    }
}

} // namespace solaris
