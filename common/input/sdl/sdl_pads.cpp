// Gamepads through SDL2. It is a module of its own, so that Petka starts without waiting for SDL, and runs
// without it.
#include "common/input/pad_driver.h"

#include <array>
#include <map>
#include <memory>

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

PadDriver::Reading readingOf(int id, SDL_GameController* pad) {
    constexpr double kTriggerPulled = 0.6;
    const auto axis = [pad](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(pad, which) / 32'768.0;
    };
    PadDriver::Reading reading{.id = id,
                               .left = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                               .right = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}};
    for (const auto& [button, inSdl] : kSdlButtons)
        reading.held[static_cast<int>(button)] = SDL_GameControllerGetButton(pad, inSdl) != 0;
    reading.held[static_cast<int>(PadButton::LeftTrigger)] =
        axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > kTriggerPulled;
    reading.held[static_cast<int>(PadButton::RightTrigger)] =
        axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > kTriggerPulled;
    return reading;
}

class SdlPads : public PadDriver {
public:
    SdlPads() = default;
    ~SdlPads() override {
        pads_.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    SdlPads(const SdlPads&) = delete;
    SdlPads& operator=(const SdlPads&) = delete;

    std::vector<Reading> read() override {
        SDL_GameControllerUpdate();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // the state is read instead
        std::erase_if(pads_, [](const auto& pad) {
            return SDL_GameControllerGetAttached(pad.second.get()) == SDL_FALSE;
        });
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            const int id = SDL_JoystickGetDeviceInstanceID(device);
            if (pads_.contains(id) || SDL_IsGameController(device) == SDL_FALSE)
                continue;
            if (SDL_GameController* pad = SDL_GameControllerOpen(device))
                pads_.emplace(id, Handle(pad, SDL_GameControllerClose));
        }
        std::vector<Reading> readings;
        readings.reserve(pads_.size());
        for (const auto& [id, pad] : pads_)
            readings.push_back(readingOf(id, pad.get()));
        return readings;
    }

    void rumble(int id) override {
        constexpr Uint16 kStrength = 40'000;
        constexpr Uint32 kMilliseconds = 180;
        if (const auto pad = pads_.find(id); pad != pads_.end())
            SDL_GameControllerRumble(pad->second.get(), kStrength, kStrength, kMilliseconds);
    }

private:
    using Handle = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    std::map<int, Handle> pads_;
};

} // namespace

extern "C" PadDriver* petkaOpenPads() {
    // Otherwise SDL would take SIGTERM, on which Petka saves.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The button at the bottom is A on every pad, whatever is printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? new SdlPads : nullptr;
}

} // namespace petka
