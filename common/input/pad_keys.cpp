#include "common/input/pad_keys.h"

namespace petka {
namespace {

/// The pads' key codes start above all of Qt's own.
constexpr int kFirstPadCode = 0x01E00000;
constexpr int kMostPadCodes = 0x10000;
/// The buttons' names, in the order of PadButton.
constexpr std::array kPadNames{"A",  "B",  "X",     "Y",    "LB",   "RB",    "LT", "RT",
                               "LS", "RS", "Start", "Back", "Left", "Right", "Up", "Down"};

} // namespace

int PadKey::code() const {
    return kFirstPadCode + pad * kPadButtons + static_cast<int>(button);
}

PadButton PadKey::plainButton() const {
    constexpr int kDirections = 4;
    return isStick() ? static_cast<PadButton>(static_cast<int>(button) - kDirections) : button;
}

std::optional<PadKey> padKeyOf(const QKeyEvent& event) {
    const int index = event.key() - kFirstPadCode;
    if (index < 0 || index >= kMostPadCodes)
        return {};
    return PadKey{index / kPadButtons, static_cast<PadButton>(index % kPadButtons)};
}

QString padLabel(PadButton button) {
    const int arrow = static_cast<int>(button) - static_cast<int>(PadButton::Left);
    return arrow < 0 ? padName(button) : QString("←→↑↓").sliced(arrow, 1);
}

QString padName(PadButton button) {
    return kPadNames.at(static_cast<std::size_t>(button));
}

std::optional<PadButton> padButtonNamed(const QString& name) {
    for (std::size_t index = 0; index < kPadNames.size(); ++index)
        if (name.compare(kPadNames[index], Qt::CaseInsensitive) == 0)
            return static_cast<PadButton>(index);
    return {};
}

} // namespace petka
