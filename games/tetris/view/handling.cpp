#include "games/tetris/view/handling.h"

#include <QSlider>

namespace petka::tetris {
namespace {

struct HandlingWords {
    Q_DECLARE_TR_FUNCTIONS(Tetris)
};

constexpr int kMsPerNotch = 10;

/// `caption` has a %1 for the milliseconds.
QSlider* addSlider(Card& card, Profile& profile, const NumberSetting& setting, const Text& caption) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(setting.low / kMsPerNotch, setting.high / kMsPerNotch);
    slider->setValue(profile.get(setting) / kMsPerNotch);
    const Text text = [slider, caption] { return caption().arg(slider->value() * kMsPerNotch); };
    QLabel* label = card.addText(text);
    setSpokenName(slider, text);
    card.addWidget(slider);
    QObject::connect(slider, &QSlider::valueChanged, label, [&profile, setting, label, text](int notches) {
        label->setText(text());
        profile.set(setting, notches * kMsPerNotch);
    });
    return slider;
}

} // namespace

Handling handlingIn(const Profile& profile) {
    return {stepsInMs(profile.get(kRepeatDelay)), stepsInMs(profile.get(kRepeatInterval))};
}

Card* makeHandlingCard(Profile& profile) {
    auto* card = new Card("handling", [] { return HandlingWords::tr("Key Repeat"); }, Card::kNarrow + 40);
    QSlider* delay = addSlider(*card, profile, kRepeatDelay,
                               [] { return HandlingWords::tr("A held key starts to repeat after %1 ms"); });
    QSlider* interval = addSlider(*card, profile, kRepeatInterval,
                                  [] { return HandlingWords::tr("and then repeats every %1 ms"); });
    card->setFocusProxy(delay);
    card->addButton([] { return HandlingWords::tr("Done"); });
    card->addStayingButton([] { return HandlingWords::tr("Defaults"); },
                           [delay, interval] {
                               delay->setValue(kRepeatDelayMs / kMsPerNotch);
                               interval->setValue(kRepeatIntervalMs / kMsPerNotch);
                           });
    return card;
}

} // namespace petka::tetris
