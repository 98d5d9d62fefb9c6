func runDeploy(_ arguments: Arguments) throws -> ExitStatus {
  throw arguments.wrong("this command is not built")
}
