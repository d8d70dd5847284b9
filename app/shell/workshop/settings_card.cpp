#include "app/shell/workshop/settings_card.h"

#include "app/shell/book/ink.h"
#include "app/shell/workshop/buttons.h"
#include "app/shell/workshop/header_settings.h"
#include "common/widgets/setting_fields.h"
#include "common/widgets/zoom.h"

#include <QApplication>
#include <QScrollBar>

namespace petka::workshop {

namespace {

constexpr int kOptionsInRow = 9;
constexpr QSize kOptionSize{76, 58};
constexpr int kTallestPane = 392;
constexpr int kOptionsHeadingHeight = 28;
constexpr int kDialHeight = 42;

/// Returns "Place: Canteen", with the name of `pointed` or else those of the chosen options.
QString headingOfOptions(const Text& caption, const std::vector<Option>& options, const Text& pointed) {
    QStringList names;
    for (const Option& option : options)
        if (option.chosen)
            names << option.look.name();
    const QString named = pointed ? pointed() : names.join(" · ");
    return named.isEmpty() ? caption() : caption() + ":  " + named;
}

Writing* makeSettingCaption(const Text& words) {
    return new Writing(words, [words](const Ink& ink, QRectF area) {
        ink.line(area.adjusted(4, 2, -4, 0), words(), 15, Qt::AlignLeft, kWorkshopTheme.ink);
    });
}

int heightOfSetting(const Setting& setting) {
    const auto* options = std::get_if<std::vector<Option>>(&setting.control);
    return options == nullptr
               ? kDialHeight
               : kOptionsHeadingHeight +
                     kOptionSize.height() *
                         ((static_cast<int>(options->size()) + kOptionsInRow - 1) / kOptionsInRow);
}

} // namespace

// The card keeps its size, so that nothing moves under the pointer. It leaves room for the rows that a choice
// adds.
SettingsCard::SettingsCard(Workbench& bench, Page page, const Text& title, std::span<const GameInfo> games,
                           Sound& sound)
    : Card("settings", title, kWide + 10), bench_(bench), page_(page), games_(games), sound_(sound) {
    pane_->setStyleSheet(dialogStyleSheetFor(kWorkshopTheme));
    addWidget(pane_);
    addButton(Symbol::Tick, PHRASE("Workshop", "Done"));
    fill();
    int height = page == Page::Marks && settings_.size() == 1 ? kTallestPane / 2 : kDialHeight;
    for (const Setting& setting : settings_)
        height += heightOfSetting(setting);
    pane_->setFixedHeight(std::min(kTallestPane, height));
}

std::vector<Setting> SettingsCard::currentSettings() const {
    Settings settings(bench_.kit(), bench_.document(), bench_.layer());
    addHeaderSettings(settings, bench_.game(), games_);
    std::vector<Setting> onPage = settings.all();
    std::erase_if(onPage, [this](const Setting& setting) { return setting.page != page_; });
    return onPage;
}

void SettingsCard::apply(const Edit& edit) {
    bench_.change(edit);
    if (page_ == Page::Music)
        sound_.setSample(QString::fromStdString(bench_.document().header.value("music")));
    else
        sound_.playVaried({{Timbre::Sine, 520, 780, 60, 0.16}}, 0);
    fill();
}

// The old rows are deleted later, since one of them is handling the event that has led here.
void SettingsCard::fill() {
    settings_ = currentSettings();
    const QWidget* focused = focusWidget();
    const QString refocused =
        focused != nullptr && pane_->isAncestorOf(focused) ? focused->objectName() : QString();
    const int scrolled = pane_->verticalScrollBar()->value();
    auto* rows = new QWidget;
    rows->setObjectName("pane-content");
    auto* column = makeLayout<QVBoxLayout>(rows, 0);
    for (const Setting& setting : settings_) {
        const auto* options = std::get_if<std::vector<Option>>(&setting.control);
        column->addLayout(options != nullptr ? makeOptions(setting, *options)
                                             : makeDial(setting, std::get<Dial>(setting.control)));
    }
    column->addStretch();
    if (QWidget* old = pane_->widget()) {
        pane_->setFocus();
        pane_->takeWidget();
        old->deleteLater();
        applyZoom(*rows, zoomOf(*this), textScaleOf(*this));
    }
    pane_->setWidget(rows);
    if (QWidget* same = refocused.isEmpty() ? nullptr : rows->findChild<QWidget*>(refocused))
        same->setFocus();
    else if (pane_->hasFocus())
        focusNextChild();
    pane_->verticalScrollBar()->setValue(scrolled);
}

QLayout* SettingsCard::makeOptions(const Setting& setting, const std::vector<Option>& options) {
    const auto pointed = std::make_shared<Text>();
    Writing* heading = makeSettingCaption([caption = setting.caption, options, pointed] {
        return headingOfOptions(caption, options, *pointed);
    });
    heading->setFixedHeight(kOptionsHeadingHeight);
    auto* grid = makeLayout<QGridLayout>(nullptr, 0);
    grid->addWidget(heading, 0, 0, 1, kOptionsInRow + 1);
    grid->setColumnStretch(kOptionsInRow, 1);
    for (int index = 0; const Option& option : options) {
        auto* button = new PictureButton(kOptionSize);
        button->setObjectName(QString::fromStdString(setting.id + '=' + option.id));
        button->setPicture(option.look.picture);
        button->setCheckable(true);
        button->setChecked(option.chosen);
        setSpokenName(button, option.look.name);
        connect(button, &PictureButton::pointedAt, heading,
                [heading, pointed, name = option.look.name](bool isOn) {
                    *pointed = isOn ? name : Text();
                    heading->update();
                });
        connect(button, &QAbstractButton::clicked, this, [this, choose = option.choose] {
            sliding_.reset();
            apply(choose);
        });
        const auto [row, column] = std::div(index++, kOptionsInRow);
        grid->addWidget(button, 1 + row, column);
    }
    return grid;
}

QLayout* SettingsCard::makeDial(const Setting& setting, const Dial& dial) {
    auto* slider = new Slider(kWorkshopTheme, dial.range.least, dial.range.most, dial.range.step);
    slider->setObjectName(QString::fromStdString(setting.id));
    slider->setValue(dial.value);
    slider->setPageStep(dial.range.step);
    slider->setFixedSize(320, kDialHeight);
    setSpokenName(slider, setting.caption);
    Writing* caption = makeSettingCaption([slider, name = setting.caption, wording = dial.words] {
        return QString(name() + ":  " + wording(slider->sliderPosition()));
    });
    connect(slider, &QSlider::sliderMoved, caption, qOverload<>(&QWidget::update));
    connect(slider, &QSlider::valueChanged, this, [this, id = setting.id, set = dial.set](int value) {
        if (!sliding_ || sliding_->first != id)
            sliding_ = {id, bench_.document()};
        apply([&, before = sliding_->second](Document& document) {
            document = before;
            set(document, value);
        });
    });
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    if (dial.picture) {
        auto* picture = new PictureView(dial.picture, kDialHeight - 2);
        picture->setFixedWidth(56);
        row->addWidget(picture);
    }
    row->addWidget(caption, 1);
    row->addWidget(slider);
    return row;
}

} // namespace petka::workshop
