// Gamepads through SDL2. This is a separate module, so that Petka neither waits for SDL nor needs it.
#include "common/input/pad_driver.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include <SDL.h>

namespace petka {
namespace {

constexpr std::array kSdlButtons{std::pair{PadButton::A, SDL_CONTROLLER_BUTTON_A},
                                 std::pair{PadButton::B, SDL_CONTROLLER_BUTTON_B},
                                 std::pair{PadButton::X, SDL_CONTROLLER_BUTTON_X},
                                 std::pair{PadButton::Y, SDL_CONTROLLER_BUTTON_Y},
                                 std::pair{PadButton::LeftShoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                                 std::pair{PadButton::RightShoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
                                 std::pair{PadButton::LeftStick, SDL_CONTROLLER_BUTTON_LEFTSTICK},
                                 std::pair{PadButton::RightStick, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
                                 std::pair{PadButton::Start, SDL_CONTROLLER_BUTTON_START},
                                 std::pair{PadButton::Back, SDL_CONTROLLER_BUTTON_BACK},
                                 std::pair{PadButton::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                                 std::pair{PadButton::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                                 std::pair{PadButton::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
                                 std::pair{PadButton::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
constexpr std::array kSdlTriggers{std::pair{PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
                                  std::pair{PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}};
constexpr int kTriggerPulled = SDL_JOYSTICK_AXIS_MAX * 6 / 10;

std::optional<PadButton> buttonFor(const auto& table, int number) {
    for (const auto& [button, inSdl] : table)
        if (inSdl == number)
            return button;
    return {};
}

PadDriver::Reading readingOf(int id, SDL_GameController* pad) {
    const auto axis = [pad](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(pad, which) / 32'768.0;
    };
    PadDriver::Reading reading{.id = id,
                               .left = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                               .right = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}};
    for (const auto& [button, inSdl] : kSdlButtons)
        reading.held[static_cast<int>(button)] = SDL_GameControllerGetButton(pad, inSdl) != 0;
    for (const auto& [button, inSdl] : kSdlTriggers)
        reading.held[static_cast<int>(button)] = SDL_GameControllerGetAxis(pad, inSdl) > kTriggerPulled;
    return reading;
}

/// Adds the mappings in `file`, a UTF-8 path. The size check also rejects pipes, which would block.
void loadMappings(const std::string& file) {
    constexpr std::uintmax_t kLargestBytes = 8'000'000;
    std::error_code error;
    if (std::filesystem::file_size(std::u8string(file.begin(), file.end()), error) <= kLargestBytes)
        SDL_GameControllerAddMappingsFromFile(file.c_str());
}

class SdlPads : public PadDriver {
public:
    explicit SdlPads(std::string mappingsFile) : mappingsFile_(std::move(mappingsFile)) {}
    ~SdlPads() override {
        pads_.clear();
        unmapped_.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_TLSCleanup(); // SDL frees its per-thread data by itself only on threads that it has made
    }
    SdlPads(const SdlPads&) = delete;
    SdlPads& operator=(const SdlPads&) = delete;

    std::vector<State> read() override {
        SDL_LockJoysticks();
        SDL_GameControllerUpdate();
        // SDL's queue has every press since the last reading, also those that are already over.
        std::vector<State> states;
        for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
            if (apply(event))
                states.push_back(state_);
        followPlugs();
        states.push_back(readPresent());
        SDL_UnlockJoysticks();
        return states;
    }

    void rumble(int id) override {
        constexpr Uint16 kStrength = 40'000;
        constexpr Uint32 kMilliseconds = 180;
        if (const auto pad = pads_.find(id); pad != pads_.end())
            SDL_GameControllerRumble(pad->second.get(), kStrength, kStrength, kMilliseconds);
    }

    void stopRumbling() override {
        for (const auto& [id, pad] : pads_)
            SDL_GameControllerRumble(pad.get(), 0, 0, 0);
    }

private:
    using PadHandle = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    struct Joystick {
        std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> handle;
        bool pressed = false;
    };

    /// Returns whether the event has pressed or released a button of a pad.
    bool apply(const SDL_Event& event) {
        switch (event.type) {
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return setHeld(event.cbutton.which, buttonFor(kSdlButtons, event.cbutton.button),
                           event.type == SDL_CONTROLLERBUTTONDOWN);
        case SDL_CONTROLLERAXISMOTION:
            return setHeld(event.caxis.which, buttonFor(kSdlTriggers, event.caxis.axis),
                           event.caxis.value > kTriggerPulled);
        case SDL_JOYBUTTONDOWN:
            if (const auto joystick = unmapped_.find(event.jbutton.which); joystick != unmapped_.end())
                joystick->second.pressed = true;
            return false;
        default: return false;
        }
    }

    bool setHeld(int id, std::optional<PadButton> button, bool held) {
        const auto pad = std::ranges::find(state_.pads, id, &Reading::id);
        if (!button || pad == state_.pads.end() || pad->held[static_cast<int>(*button)] == held)
            return false;
        pad->held[static_cast<int>(*button)] = held;
        return true;
    }

    void followPlugs() {
        std::erase_if(pads_, [](const auto& pad) {
            return SDL_GameControllerGetAttached(pad.second.get()) == SDL_FALSE;
        });
        std::erase_if(unmapped_, [](const auto& joystick) {
            return SDL_JoystickGetAttached(joystick.second.handle.get()) == SDL_FALSE;
        });
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (const int id = SDL_JoystickGetDeviceInstanceID(device);
                !pads_.contains(id) && !unmapped_.contains(id))
                open(device, id);
    }

    void open(int device, int id) {
        // Mappings are reloaded for each new device, so that after an edit a player need only reconnect.
        if (std::exchange(lastTriedId_, id) != id)
            loadMappings(mappingsFile_);
        if (SDL_IsGameController(device) == SDL_TRUE) {
            if (SDL_GameController* pad = SDL_GameControllerOpen(device))
                pads_.emplace(id, PadHandle(pad, SDL_GameControllerClose));
        } else if (SDL_Joystick* joystick = SDL_JoystickOpen(device)) {
            unmapped_.emplace(id, Joystick{{joystick, SDL_JoystickClose}});
        }
    }

    const State& readPresent() {
        state_ = {};
        for (const auto& [id, pad] : pads_)
            state_.pads.push_back(readingOf(id, pad.get()));
        for (const auto& [id, joystick] : unmapped_) {
            const char* name = SDL_JoystickName(joystick.handle.get());
            state_.unmapped.push_back({id, name != nullptr ? name : "?", joystick.pressed});
        }
        return state_;
    }

    std::string mappingsFile_;
    std::map<int, PadHandle> pads_;
    std::map<int, Joystick> unmapped_;
    /// The device that `open` tried last, so that retrying it at every poll does not reload the mappings.
    int lastTriedId_ = -1;
    State state_;
};

} // namespace

extern "C" PadDriver* petkaOpenPads(const std::string& mappingsFile) {
    // Otherwise SDL would take SIGTERM, on which Petka saves.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The button at the bottom is A on every pad, whatever is printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Otherwise SDL would keep Windows' timer at 1 ms, which drains a battery.
    SDL_SetHint(SDL_HINT_TIMER_RESOLUTION, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? new SdlPads(mappingsFile) : nullptr;
}

} // namespace petka
