#pragma once

#include "common/input/gamepads.h"

#include <QApplication>

#include <atomic>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace petka::test {

/// One of SDL's virtual pads, plugged in for as long as it lives. `Gamepads` has to be started first.
class VirtualPad {
public:
    /// A pad that is not `known` is a plain joystick, for which SDL has no mapping.
    explicit VirtualPad(bool known = true) {
        settle(); // SDL starts on another thread
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = known ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN;
        description.name = known ? "Virtual Pad" : "Odd Pad";
        description.vendor_id = 1; // SDL 2.26 finds no mapping for a pad that has no maker and model
        description.product_id = known ? 1 : 2;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
            auto& pad = *static_cast<VirtualPad*>(self);
            pad.rumbling_ = low > 0;
            pad.rumbles_ += low > 0 ? 1 : 0;
            return callbackSuccess();
        };
        SDL_LockJoysticks();
        stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        SDL_UnlockJoysticks();
        if (stick_ == nullptr)
            qFatal("SDL has no virtual pad: %s", SDL_GetError());
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
        pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    }
    ~VirtualPad() {
        SDL_LockJoysticks();
        const SDL_JoystickID id = SDL_JoystickInstanceID(stick_);
        SDL_JoystickClose(stick_);
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == id)
                SDL_JoystickDetachVirtual(device);
        SDL_UnlockJoysticks();
        settle();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(stick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        settle();
    }
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    /// Presses and releases the button `times` times between two of Petka's polls.
    void tapUnseen(SDL_GameControllerButton button, int times) {
        SDL_LockJoysticks();
        for (int change = 0; change < 2 * times; ++change) {
            SDL_JoystickSetVirtualButton(stick_, button, change % 2 == 0 ? SDL_PRESSED : SDL_RELEASED);
            SDL_JoystickUpdate();
        }
        SDL_UnlockJoysticks();
        settle();
    }
    void pull(SDL_GameControllerAxis trigger, bool down) {
        setAxis(trigger, down ? 1 : -1);
        settle();
    }
    void pushLeftStick(QPointF way) { push(SDL_CONTROLLER_AXIS_LEFTX, way); }
    void pushRightStick(QPointF way) { push(SDL_CONTROLLER_AXIS_RIGHTX, way); }
    int rumbles() const {
        settle();
        return rumbles_;
    }
    bool rumbling() const {
        settle();
        return rumbling_;
    }
    /// The GUID that identifies this kind of pad in gamecontrollerdb.txt.
    QByteArray guid() const {
        std::array<char, 33> text{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(stick_), text.data(), static_cast<int>(text.size()));
        return text.data();
    }

private:
    /// sdl2-compat, whose patch numbers start at 50, hands a callback's result to SDL3, where success is
    /// true.
    static int callbackSuccess() {
        SDL_version version{};
        SDL_GetVersion(&version);
        return version.patch >= 50 ? 1 : 0;
    }
    static void settle() {
        Gamepads::all().synchronize();
        QApplication::sendPostedEvents();
    }
    void push(int acrossAxis, QPointF way) {
        SDL_LockJoysticks();
        setAxis(acrossAxis, way.x());
        setAxis(acrossAxis + 1, way.y());
        SDL_UnlockJoysticks();
        settle();
    }
    void setAxis(int axis, double share) {
        SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }

    std::atomic<int> rumbles_ = 0;
    std::atomic<bool> rumbling_ = false;
    SDL_Joystick* stick_ = nullptr;
};

} // namespace petka::test
