use crate::common::{Client, until};
use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::process::{Child, Command};

/// An outside program, killed when dropped.
pub struct Program(Child);

impl Program {
    /// The client is the program's keyboard and screen, so that it is driven like any other.
    pub fn start(command: &mut Command) -> (Program, Client) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let console = Client::connect(listener.local_addr().unwrap());
        let far_end = OwnedFd::from(listener.accept().unwrap().0);
        let [input, output] = [(); 2].map(|()| far_end.try_clone().unwrap());
        let child = command.stdin(input).stdout(output).stderr(far_end).spawn();
        (Program(child.unwrap_or_else(|error| panic!("{command:?}: {error}"))), console)
    }

    /// Waits for it to end by itself, and says whether it succeeded.
    pub fn ends_well(&mut self) -> bool {
        until("the program ended", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().success()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
