#include "games/bubbles/view/shot_line.h"

#include "common/paint/drawing.h"

#include <QButtonGroup>

namespace petka::bubbles {
namespace {

struct Sample {
    Text name;
    QPen pen;
    std::function<void()> choose;
};

QIcon iconOfPen(const QPen& pen) {
    return renderIcon({192, 48}, [&](QPainter& painter) {
        painter.setPen(roundPen(pen.brush(), 4 * pen.widthF()));
        painter.drawLine(24, 24, 168, 24);
    });
}

Card* cardOf(Text title, const std::vector<Sample>& samples, int columns,
             const std::function<bool(const QPen&)>& chosen) {
    auto* card = new Card("line", std::move(title), Card::kMedium + 60);
    auto* grid = new QGridLayout;
    auto* group = new QButtonGroup(card);
    card->addLayout(grid);
    int index = 0;
    for (const Sample& sample : samples) {
        auto* button = captioned(new QPushButton, sample.name);
        button->setIcon(iconOfPen(sample.pen));
        button->setIconSize({48, 12});
        button->setCheckable(true);
        button->setChecked(chosen(sample.pen));
        button->setStyleSheet(
            "QPushButton { text-align: left; } QPushButton:checked { border-color: #D62839; }");
        if (button->isChecked())
            card->setFocusProxy(button);
        group->addButton(button);
        QObject::connect(button, &QPushButton::toggled, card, [choose = sample.choose](bool on) {
            if (on)
                choose();
        });
        grid->addWidget(button, index / columns, index % columns);
        ++index;
    }
    card->addButton(PHRASE("Bubbles", "Done"));
    return card;
}

} // namespace

QPen shotLine(const PlayerProfile& profile) {
    const QColor colour(profile.get(kLineColour));
    return roundPen(colour.isValid() ? colour : QColor(kLineColour.fallback), profile.get(kLineWidth));
}

Card* makeLineColourCard(const PlayerProfile& profile) {
    const std::vector<std::pair<Text, QString>> colours{{PHRASE("Bubbles", "Blue"), kLineColour.fallback},
                                                        {PHRASE("Bubbles", "Teal"), "#0e9594"},
                                                        {PHRASE("Bubbles", "Green"), "#2b9a3e"},
                                                        {PHRASE("Bubbles", "Yellow"), "#e0b000"},
                                                        {PHRASE("Bubbles", "Orange"), "#f2711c"},
                                                        {PHRASE("Bubbles", "Red"), "#d62839"},
                                                        {PHRASE("Bubbles", "Pink"), "#e84fa3"},
                                                        {PHRASE("Bubbles", "Purple"), "#7d3cc8"},
                                                        {PHRASE("Bubbles", "Black"), "#000000"}};
    std::vector<Sample> samples;
    samples.reserve(colours.size());
    for (const auto& [name, code] : colours)
        samples.push_back(
            {name, roundPen(QColor(code), 10), [profile, code] { profile.set(kLineColour, code); }});
    return cardOf(PHRASE("Bubbles", "Line Colour"), samples, 3,
                  [&](const QPen& pen) { return pen.color() == shotLine(profile).color(); });
}

Card* makeLineWidthCard(const PlayerProfile& profile) {
    std::vector<Sample> samples;
    for (int width = kLineWidth.low; width <= kLineWidth.high; ++width)
        samples.push_back({numberText(width), roundPen(shotLine(profile).brush(), width),
                           [profile, width] { profile.set(kLineWidth, width); }});
    return cardOf(PHRASE("Bubbles", "Line Width"), samples, 5,
                  [&](const QPen& pen) { return pen.width() == profile.get(kLineWidth); });
}

} // namespace petka::bubbles
