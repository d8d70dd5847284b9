#pragma once

#include "common/storage/profile.h"

namespace petka {

/// A copyable handle to one player's part of the profile: progress, marks, keys and language.
class PlayerProfile {
public:
    static constexpr int kFaces = 12;

    PlayerProfile(Profile& profile, QString id) : profile_(&profile), id_(std::move(id)) {}

    template <typename Setting>
    Setting::Value get(const Setting& setting) const {
        return setting.read(values());
    }

    template <typename Setting>
    void set(const Setting& setting, const Setting::Value& value) const {
        if (!values().contains(setting.key) || get(setting) != value)
            change([key = setting.key, value](ProfileValues& own) { own[key] = value; });
    }

    /// Applies `edit` to the player's values and saves them, through `Profile::changeHousehold`.
    void change(Profile::Edit edit) const;
    /// The player's values; empty once the player has been removed.
    const ProfileValues& values() const;

    /// Returns the values of one of the player's data files, reading it on first use.
    ProfileValues file(const QString& name) const;
    void changeFile(const QString& name, Profile::Edit edit) const;

    const QString& id() const { return id_; }
    bool exists() const { return profile_->household().players.contains(id_); }
    /// Returns an empty string for a first player who has never entered a name.
    QString name() const;
    /// The index of the player's avatar, from 0 to kFaces - 1.
    int face() const;
    QString roundsFolder() const;
    QString replaysFolder() const;
    Profile& shared() const { return *profile_; }

    bool operator==(const PlayerProfile&) const = default;

private:
    Profile* profile_;
    QString id_;
};

inline const NumberSetting kFaceSetting{"face", 0, 0, PlayerProfile::kFaces - 1};

QString roundsFolderIn(const QDir& profile, const QString& id);
QString replaysFolderIn(const QDir& profile, const QString& id);
/// Returns the name of a saved round's file in its player's folder of rounds.
QString roundFileName(const QString& game, const QString& id);

/// Returns `name` for display, or the translated word "Player" if it is empty.
QString shownName(const QString& name);

} // namespace petka
