//! The ids of the tables' rows, each a type of its own.

bistro_engine::row_ids!(
    FoodId "foods",
    SkinId "skins",
    FurnitureId "furniture",
    AchievementId "achievements",
    TaskId "daily_tasks",
    UpgradeId "upgrades",
    AreaId "areas",
    BoostId "boosts"
);
