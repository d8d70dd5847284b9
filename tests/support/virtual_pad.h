#pragma once

#include "common/input/gamepads.h"

#include <QApplication>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace petka::test {

/// One of SDL's virtual pads, plugged in for as long as it lives. `Gamepads` has to be started first.
class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.userdata = &rumbles_;
        description.Rumble = [](void* count, Uint16 low, Uint16 /*high*/) {
            *static_cast<int*>(count) += low > 0 ? 1 : 0;
            return 0;
        };
        stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (stick_ == nullptr)
            qFatal("SDL has no virtual pad: %s", SDL_GetError());
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
        pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    }
    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(stick_);
        SDL_JoystickClose(stick_);
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == id)
                SDL_JoystickDetachVirtual(device);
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
    void pull(SDL_GameControllerAxis trigger, bool down) { setAxis(trigger, down ? 1 : -1); }
    void pushLeftStick(QPointF way) { push(SDL_CONTROLLER_AXIS_LEFTX, way); }
    void pushRightStick(QPointF way) { push(SDL_CONTROLLER_AXIS_RIGHTX, way); }
    int rumbles() const { return rumbles_; }

private:
    static void settle() {
        Gamepads::all().poll();
        QApplication::sendPostedEvents();
    }
    void push(int acrossAxis, QPointF way) {
        SDL_JoystickSetVirtualAxis(stick_, acrossAxis, static_cast<Sint16>(way.x() * SDL_JOYSTICK_AXIS_MAX));
        setAxis(acrossAxis + 1, way.y());
    }
    void setAxis(int axis, double share) {
        SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        settle();
    }

    int rumbles_ = 0;
    SDL_Joystick* stick_ = nullptr;
};

} // namespace petka::test
