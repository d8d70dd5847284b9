#include "app/shell/preferences_dialog.h"

#include "app/shell/catalog.h"
#include "app/shell/keys_page.h"
#include "app/shell/owner_heading.h"
#include "common/storage/settings.h"
#include "common/text/language.h"
#include "common/widgets/setting_fields.h"

#include <QStackedWidget>

namespace petka {
namespace {

/// Makes a page of panels side by side, which scrolls when the text is large.
QWidget* makePageOf(const QList<QWidget*>& panels) {
    auto* page = new ScrollPane;
    auto* row = makeLayout<QHBoxLayout>(page->newContent(), 12);
    for (QWidget* panel : panels)
        row->addWidget(panel, 1);
    return page;
}

QLabel* makeFieldCaption(Text words, const char* role = "caption") {
    QLabel* label = makeParagraph(std::move(words), role);
    label->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    return label;
}

} // namespace

PreferencesDialog::PreferencesDialog(const Services& services, const Languages& languages,
                                     const GameInfo* game, QWidget* parent)
    : Dialog(homeTheme(), PHRASE("Preferences", "Preferences"), parent), services_(services) {
    auto* pages = new QStackedWidget;
    const auto addPage = [this, pages](const Text& name, QWidget* page) {
        const int index = tabs_->addTab({});
        whenTranslated(tabs_, [this, index, name] { tabs_->setTabText(index, name()); });
        pages->addWidget(page);
    };
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setCursor(Qt::PointingHandCursor);
    setSpokenName(tabs_, PHRASE("Preferences", "Preferences"));
    addToBand(tabs_);
    addPage(PHRASE("Preferences", "General"), makePageOf({buildOwnPanel(languages), buildSharedPanel()}));
    addPage(PHRASE("Preferences", "Keys"), new KeysPage(theme(), services.profile, game));
    addPage(PHRASE("Preferences", "Controls"), makePageOf({buildControlsPanel()}));
    setBody(pages);
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    setTabOrder(&closeButton(), tabs_);
    tabs_->setFocus();
}

// A pad's shoulder buttons arrive as these two keys.
void PreferencesDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        tabs_->setFocus();
        tabs_->setCurrentIndex(tabs_->currentIndex() + (event->key() == Qt::Key_PageUp ? -1 : 1));
    } else {
        Dialog::keyPressEvent(event);
    }
}

template <typename Values>
void PreferencesDialog::addSwitch(QBoxLayout& panel, Text caption, Values& values,
                                  const FlagSetting& setting) {
    auto* box = captioned(new Switch(theme()), std::move(caption));
    box->setObjectName(setting.key);
    box->setChecked(values.get(setting));
    connect(box, &QCheckBox::toggled, this, [&values, &setting](bool on) { values.set(setting, on); });
    panel.addWidget(box);
}

template <typename Values>
QSlider* PreferencesDialog::addSlider(QBoxLayout& panel, const Text& caption, Values& values,
                                      const NumberSetting& setting, int step, Unit unit) {
    auto* slider = new Slider(theme(), setting.low, setting.high, step);
    slider->setObjectName(setting.key);
    slider->setValue(values.get(setting));
    setSpokenName(slider, caption);
    connect(slider, &QSlider::valueChanged, this,
            [&values, &setting](int value) { values.set(setting, value); });

    QLabel* figure = makeLabel("section");
    const auto showValue = [figure, unit](int value) {
        figure->setText(QString::number(value) + (unit == Unit::Percent ? "%" : ""));
    };
    showValue(slider->value());
    connect(slider, &QSlider::valueChanged, figure, showValue);
    connect(slider, &QSlider::sliderMoved, figure, showValue);

    auto* field = makeLayout<QGridLayout>(nullptr, 0);
    field->addWidget(makeFieldCaption(caption), 0, 0);
    field->addWidget(figure, 0, 1, Qt::AlignBottom);
    field->addWidget(slider, 1, 0, 1, 2);
    field->setColumnStretch(0, 1);
    panel.addLayout(field);
    return slider;
}

QWidget* PreferencesDialog::buildOwnPanel(const Languages& languages) {
    const PlayerProfile& player = services_.profile;
    QVBoxLayout& panel = *makePanel();
    panel.addLayout(makePlayerHeading(player));

    auto* language = new DropDown(theme());
    language->setObjectName(settings::kLanguage.key);
    for (const QString& code : Language::codes())
        language->addItem(Language::nameOf(code));
    language->setCurrentText(Language::nameOf(languages.current));
    connect(language, &QComboBox::currentIndexChanged, this,
            [choose = languages.choose](int index) { choose(Language::codes()[index]); });
    const Text caption = PHRASE("Preferences", "Language:");
    setSpokenName(language, caption);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 8, {0, 0, 0, 6});
    row->addWidget(captioned(makeLabel("caption"), caption));
    row->addWidget(language, 1);
    panel.addLayout(row);

    addSlider(panel, PHRASE("Preferences", "Text size:"), player, settings::kTextPercent, 10);
    QSlider* shake =
        addSlider(panel, PHRASE("Preferences", "Screen shake:"), player, settings::kShakePercent, 10);
    const auto followMotion = [&player, shake] { shake->setEnabled(!player.get(settings::kReducedMotion)); };
    followMotion();
    connect(&player.shared(), &Profile::changed, shake, followMotion);
    addSwitch(panel, PHRASE("Preferences", "Reduce motion"), player, settings::kReducedMotion);
    addSwitch(panel, PHRASE("Preferences", "Mono sound"), player, settings::kMonoSound);
    panel.addStretch();
    return panel.parentWidget();
}

QWidget* PreferencesDialog::buildSharedPanel() {
    Profile& shared = services_.profile.shared();
    QVBoxLayout& panel = *makePanel();
    panel.addLayout(makeEveryoneHeading(theme()));
    connect(addSlider(panel, PHRASE("Preferences", "Volume:"), shared, settings::kVolume, 5),
            &QSlider::valueChanged, this, [this] { services_.sound.play(tune(Timbre::Bell, 660, {0}, 60)); });
    // Play is paused, so the music has to be heard here for its volume to be judged.
    connect(addSlider(panel, PHRASE("Preferences", "Music:"), shared, settings::kMusicVolume, 5),
            &QSlider::valueChanged, this, [this] { services_.sound.setSample(catalog()[1].tunes.front()); });
    connect(this, &QDialog::finished, this, [this] { services_.sound.setSample({}); });
    addSwitch(panel, PHRASE("Preferences", "Mute"), shared, settings::kMuted);
    panel.addStretch();
    return panel.parentWidget();
}

QWidget* PreferencesDialog::buildControlsPanel() {
    const PlayerProfile& player = services_.profile;
    QVBoxLayout& panel = *makePanel();
    panel.addLayout(makePlayerHeading(player));
    panel.addWidget(makeFieldCaption(PHRASE("Preferences", "Gamepad"), "cheer"));
    addSlider(panel, PHRASE("Preferences", "Stick sensitivity:"), player, settings::kStickPercent, 10);
    addSwitch(panel, PHRASE("Preferences", "Gamepads rumble at a hit"), player, settings::kRumble);
    for (const GameInfo& game : catalog()) {
        if (!game.options.empty())
            panel.addWidget(makeFieldCaption(game.title, "cheer"));
        for (const NumberOption& option : game.options)
            addSlider(panel, option.caption, player, option.setting, 5, Unit::None);
    }
    panel.addStretch();
    return panel.parentWidget();
}

} // namespace petka
