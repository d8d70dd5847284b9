#pragma once

#include "common/game/kit/kit.h"

#include <variant>

namespace petka::workshop {

using Edit = std::function<void(Document&)>;
using Wording = std::function<QString(int)>;

/// The editor's cards of settings.
enum class Page { Goal, Place, Waves, Twists, Music, Marks };

struct Appearance {
    Text name;
    Picture picture;
};

/// A picture to choose.
struct Option {
    std::string id;
    Appearance look;
    bool chosen = false;
    Edit choose;
};

struct Range {
    int least = 0;
    int most = 0;
    int step = 1;
};

/// A slider.
struct Dial {
    Range range;
    int value = 0;
    Wording words;
    std::function<void(Document&, int)> set;
    Picture picture{}; ///< Shown before the caption, if it is not null.
};

struct Setting {
    Page page;
    std::string id;
    Text caption;
    std::variant<std::vector<Option>, Dial> control;
};

/// An extra goal that the editor offers.
struct GoalOffer {
    std::string bound; ///< Such as "hits <=".
    int usual = 0;
    Range range; ///< If it holds only one number, the goal has no slider.
    Picture picture;
};

/// Whether a stage, as its other lines stand, has to have a field, may have it, or must not.
enum class Need { Required, Optional, Refused };

inline Need requiredIf(bool needed) {
    return needed ? Need::Required : Need::Refused;
}
inline Need optionalIf(bool allowed) {
    return allowed ? Need::Optional : Need::Refused;
}

/// What the editor can set in one document. A Kit's `describe` fills it in.
class Settings {
public:
    /// `document` has to outlive this object. The settings that it lists keep no reference to either.
    Settings(const Kit& kit, const Document& document, int layer = 0);

    /// Adds the fields that the document needs, at their usual values, and removes those that it must not
    /// have.
    static void complete(const Kit& kit, Document& document);

    const Document& document() const { return document_; }
    int layer() const { return layer_; }
    const Grid& grid() const { return grid_; }
    bool isMeasured() const { return document_.header.has("measure"); }
    Picture pictureOfBrush(const std::string& id) const { return kit_.pictureOf(*kit_.brush(id), document_); }

    /// Puts the settings that follow on this page.
    void turnTo(Page page) { page_ = page; }
    void add(std::string id, Text caption, std::vector<Option> options);
    void add(std::string id, Text caption, Dial dial);
    /// Adds the choice of the stage's task. The chosen option's name is the goal that players read.
    void addTasks(std::vector<Option> options);
    /// Offers each word of the field, with the Appearance that has its index. An Appearance with no name is
    /// left out. The first word that is offered is the usual one.
    void addChoice(const WordField& field, Need need, Text caption,
                   const std::function<Appearance(int)>& lookOf);
    /// Like `addChoice`, for a field that lists any number of its words.
    void addList(const WordField& field, Text caption, const std::function<Appearance(int)>& lookOf);
    /// Adds a slider, which may stop short of the field's limit at `range.most`. An optional field is left
    /// out at the slider's low end.
    void addNumber(const NumberField& field, Need need, Text caption, int usual, Range range,
                   const Wording& words);
    /// Adds sliders for the map's width and, unless that is fixed, its height.
    void addMapSize();
    /// States the need for a field that has no control of its own.
    void demand(const std::string& field, Need need, const std::string& usual = {});
    void offerGoal(GoalOffer offer) { goals_.push_back(std::move(offer)); }

    const std::vector<Setting>& all() const { return settings_; }
    const std::vector<GoalOffer>& goals() const { return goals_; }

private:
    struct Demand {
        std::string field;
        Need need;
        std::string usual;
    };

    const Kit& kit_;
    const Document& document_;
    int layer_;
    Grid grid_;
    Page page_ = Page::Goal;
    std::vector<Setting> settings_;
    std::vector<Demand> demands_;
    std::vector<GoalOffer> goals_;
};

/// Returns the goal of a stage that has no `goal:` line, in words.
Text goalOf(const Kit& kit, const Stage& stage);

/// Returns a list of words with `word` added to it or, if it was there, taken out.
std::string toggled(const std::string& list, const std::string& word, std::string_view separator = " ");
QString asNumber(int number);
QString asPercent(int percent);
/// Words a time in milliseconds as "4.5 s".
QString asSeconds(int ms);

} // namespace petka::workshop
