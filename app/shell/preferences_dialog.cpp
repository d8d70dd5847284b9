#include "app/shell/preferences_dialog.h"

#include "app/shell/catalog.h"
#include "app/shell/keys_page.h"
#include "common/storage/settings.h"
#include "common/text/language.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QSpinBox>
#include <QTabWidget>

namespace petka {

PreferencesDialog::PreferencesDialog(const Services& services, const Languages& languages,
                                     const GameInfo* game, QWidget* parent)
    : QDialog(parent), services_(services) {
    setMinimumWidth(540);
    auto* tabs = new QTabWidget;
    tabs->addTab(buildGeneral(languages), {});
    tabs->addTab(new KeysPage(services.profile, game), {});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    whenTranslated(this, [this, tabs] {
        setWindowTitle(tr("Preferences"));
        tabs->setAccessibleName(windowTitle());
        tabs->setTabText(0, tr("General"));
        tabs->setTabText(1, tr("Keys"));
    });
}

template <typename Values>
void PreferencesDialog::addSwitch(Text caption, Values& values, const FlagSetting& setting) {
    auto* box = captioned(new QCheckBox, std::move(caption));
    box->setChecked(values.get(setting));
    connect(box, &QCheckBox::toggled, this, [&values, setting](bool on) { values.set(setting, on); });
    form_->addRow(box);
}

QWidget* PreferencesDialog::buildGeneral(const Languages& languages) {
    Profile& shared = services_.profile.shared();
    auto* page = new QWidget;
    form_ = new QFormLayout(page);
    form_->setSpacing(10);

    auto* language = new QComboBox;
    for (const QString& code : Language::codes())
        language->addItem(Language::nameOf(code));
    language->setCurrentText(Language::nameOf(languages.current));
    connect(language, &QComboBox::currentIndexChanged, this,
            [choose = languages.choose](int index) { choose(Language::codes()[index]); });
    addRow(PHRASE("Preferences", "Language:"), language);

    connect(addVolume(PHRASE("Preferences", "Volume:"), settings::kVolume), &QSlider::valueChanged, this,
            [this] { services_.sound.play(tune(Timbre::Bell, 660, {0}, 60)); });
    // Play is paused, so the music has to be heard here for its volume to be judged.
    connect(addVolume(PHRASE("Preferences", "Music:"), settings::kMusicVolume), &QSlider::valueChanged, this,
            [this] { services_.sound.setSample(catalog()[1].tunes.front()); });
    connect(this, &QDialog::finished, this, [this] { services_.sound.setSample({}); });
    addSwitch(PHRASE("Preferences", "Mute"), shared, settings::kMuted);
    addSwitch(PHRASE("Preferences", "Reduce motion"), services_.profile, settings::kReducedMotion);
    addSwitch(PHRASE("Preferences", "Gamepads rumble at a hit"), services_.profile, settings::kRumble);

    for (const GameInfo& game : catalog()) {
        if (game.options.empty())
            continue;
        QLabel* heading = captioned(makeLabel(), game.title);
        heading->setStyleSheet("font-size: 15px; font-weight: 700;");
        form_->addRow(heading);
        for (const NumberOption& option : game.options)
            addNumber(option);
    }
    return page;
}

void PreferencesDialog::addRow(const Text& caption, QWidget* field) {
    setSpokenName(field, caption);
    form_->addRow(captioned(makeLabel(), caption), field);
}

QSlider* PreferencesDialog::addVolume(const Text& caption, const NumberSetting& setting) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(setting.key);
    slider->setRange(setting.low, setting.high);
    slider->setSingleStep(5);
    slider->setValue(services_.profile.shared().get(setting));
    slider->setTracking(false);
    connect(slider, &QSlider::valueChanged, this,
            [this, &setting](int value) { services_.profile.shared().set(setting, value); });
    addRow(caption, slider);
    return slider;
}

void PreferencesDialog::addNumber(const NumberOption& option) {
    auto* box = new QSpinBox;
    box->setRange(option.setting.low, option.setting.high);
    box->setSingleStep(10);
    box->setValue(services_.profile.get(option.setting));
    connect(box, &QSpinBox::valueChanged, this,
            [this, &option](int value) { services_.profile.set(option.setting, value); });
    addRow(option.caption, box);
}

} // namespace petka
