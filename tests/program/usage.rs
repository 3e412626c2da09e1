use crate::support::lorestone;

#[test]
fn wrong_usage_exits_with_2() {
    let home = tempfile::tempdir().unwrap();
    let output = lorestone(home.path())
        .arg("--no-such-flag")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn with_no_display_it_points_to_the_command_line() {
    let home = tempfile::tempdir().unwrap();
    let output = lorestone(home.path())
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains("no display") && message.contains("lorestone --help"),
        "{message}"
    );
}

#[test]
fn edit_says_what_it_lacks() {
    let home = tempfile::tempdir().unwrap();
    let output = lorestone(home.path())
        .args(["edit", "nowhere.xml"])
        .output()
        .unwrap();
    let lack = if cfg!(feature = "gui") {
        "nowhere.xml: there is no such file"
    } else {
        "this build has no window"
    };
    assert!(String::from_utf8(output.stderr).unwrap().contains(lack));
    assert!(!output.status.success());
}
