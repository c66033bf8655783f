#include "gui.hpp"

#include <SDL.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace solaris::editor {
namespace {

void mapKeys(ImGuiIO& io) {
    const std::initializer_list<std::pair<ImGuiKey, SDL_Keycode>> keys{{ImGuiKey_Tab, SDLK_TAB},
                                                                       {ImGuiKey_LeftArrow, SDLK_LEFT},
                                                                       {ImGuiKey_RightArrow, SDLK_RIGHT},
                                                                       {ImGuiKey_UpArrow, SDLK_UP},
                                                                       {ImGuiKey_DownArrow, SDLK_DOWN},
                                                                       {ImGuiKey_Home, SDLK_HOME},
                                                                       {ImGuiKey_End, SDLK_END},
                                                                       {ImGuiKey_Delete, SDLK_DELETE},
                                                                       {ImGuiKey_Backspace, SDLK_BACKSPACE},
                                                                       {ImGuiKey_Enter, SDLK_RETURN},
                                                                       {ImGuiKey_KeyPadEnter, SDLK_KP_ENTER},
                                                                       {ImGuiKey_Escape, SDLK_ESCAPE},
                                                                       {ImGuiKey_A, SDLK_a},
                                                                       {ImGuiKey_C, SDLK_c},
                                                                       {ImGuiKey_V, SDLK_v},
                                                                       {ImGuiKey_X, SDLK_x},
                                                                       {ImGuiKey_Y, SDLK_y},
                                                                       {ImGuiKey_Z, SDLK_z}};
    for (const auto& [key, code] : keys) io.KeyMap[key] = SDL_GetScancodeFromKey(code);
}

/// A click may follow a leap of the pointer at once, and what it lands on is known only after a frame.
bool isClickNext() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_MOUSEMOTION, SDL_MOUSEWHEEL) == 1 &&
           next.type != SDL_MOUSEMOTION;
}

} // namespace

Gui::Gui(Window& window, std::filesystem::path font) : window_(&window), font_(std::move(font)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.UserData = io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
    io.GetClipboardTextFn = [](void* self) -> const char* {
        auto& clipboard = static_cast<Gui*>(self)->clipboard_;
        clipboard.reset(SDL_GetClipboardText());
        return clipboard.get();
    };
    mapKeys(io);
    wanted_.AddRanges(io.Fonts->GetGlyphRangesDefault());
    need("●↺✕…\ufffd");
}

Gui::~Gui() {
    ImGui::DestroyContext();
}

void Gui::need(std::string_view text) {
    if (!text.empty())
        static_cast<Gui*>(ImGui::GetIO().UserData)->wanted_.AddText(text.data(), text.data() + text.size());
}

ImGuiID Gui::activeItem() {
    return ImGui::GetActiveID();
}

void Gui::closePopups() {
    ImGui::ClosePopupsOverWindow(nullptr, false);
}

void Gui::hear(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
    case SDL_MOUSEMOTION:
        io.MousePos = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
        needsFrame_ = isClickNext();
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        io.MousePos = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
        if (event.button.button == SDL_BUTTON_LEFT) io.MouseDown[ImGuiMouseButton_Left] = event.button.state != 0;
        if (event.button.button == SDL_BUTTON_RIGHT) io.MouseDown[ImGuiMouseButton_Right] = event.button.state != 0;
        needsFrame_ = true;
        break;
    case SDL_MOUSEWHEEL: io.MouseWheel += static_cast<float>(event.wheel.y); break;
    case SDL_TEXTINPUT:
        if (io.WantTextInput) io.AddInputCharactersUTF8(event.text.text);
        needsFrame_ = io.WantTextInput;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: hearKey(event.key); break;
    default: break;
    }
}

void Gui::hearKey(const SDL_KeyboardEvent& key) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = (key.keysym.mod & KMOD_CTRL) != 0;
    io.KeyShift = (key.keysym.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = (key.keysym.mod & KMOD_ALT) != 0;
    // Letters come as text.
    const bool isLetter = key.keysym.sym >= SDLK_SPACE && key.keysym.sym < SDLK_DELETE && !io.KeyCtrl;
    const bool isDown = key.state != 0 && !isLetter;
    needsFrame_ = std::exchange(io.KeysDown[key.keysym.scancode], isDown) != isDown;
}

void Gui::buildFonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImVector<ImWchar> ranges;
    wanted_.BuildRanges(&ranges);
    // ImGui reads a whole font to take a letter from it.
    constexpr ImWchar firstEastAsian = 0x2e80;
    const bool needsSecond = ranges[ranges.Size - 4] >= firstEastAsian && std::filesystem::exists(SOLARIS_SECOND_FONT);
    for (const float size : {16.0F, 12.0F}) {
        ImFontConfig config;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.RasterizerMultiply = 1.15F;
        atlas.AddFontFromFileTTF(font_.c_str(), size, &config, ranges.Data);
        config.MergeMode = true;
        if (needsSecond) atlas.AddFontFromFileTTF(SOLARIS_SECOND_FONT, size + 2, &config, ranges.Data);
    }
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    letters_ = window_->makeTexture({reinterpret_cast<const Colour*>(pixels), static_cast<std::size_t>(width) * height},
                                    width);
    atlas.SetTexID(letters_.get());
    built_ = wanted_.UsedChars;
}

void Gui::begin() {
    if (!std::ranges::equal(built_, wanted_.UsedChars)) buildFonts();
    const auto now = std::chrono::steady_clock::now();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {window_->screen().width, window_->screen().height};
    // A slow frame must not make a held key repeat.
    io.DeltaTime = std::clamp(std::chrono::duration<float>(now - std::exchange(lastFrame_, now)).count(), 1e-4F, 0.05F);
    ImGui::NewFrame();
    needsFrame_ = false;
}

void Gui::end() {
    ImGui::Render();
    render(*ImGui::GetBackgroundDrawList());
}

void Gui::renderWindows() const {
    const ImDrawData& data = *ImGui::GetDrawData();
    for (const ImDrawList* list : std::span(data.CmdLists, static_cast<std::size_t>(data.CmdListsCount))) {
        if (list != ImGui::GetBackgroundDrawList()) render(*list);
    }
}

void Gui::render(const ImDrawList& list) const {
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const auto [left, top, right, bottom] = command.ClipRect;
        const SDL_Rect clip{static_cast<int>(left), static_cast<int>(top), static_cast<int>(right - left),
                            static_cast<int>(bottom - top)};
        if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) continue;
        SDL_RenderSetClipRect(window_->renderer(), &clip);
        const std::span indices(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
        // SDL checks every vertex that it is given, so it gets only this command's.
        const auto [lowest, highest] = std::ranges::minmax(indices);
        std::vector<int> own(indices.size());
        std::ranges::transform(indices, own.begin(), [base = lowest](int index) { return index - base; });
        const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset + lowest];
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderGeometryRaw(window_->renderer(), static_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                              highest - lowest + 1, own.data(), static_cast<int>(own.size()), sizeof(int));
    }
    SDL_RenderSetClipRect(window_->renderer(), nullptr);
}

} // namespace solaris::editor
